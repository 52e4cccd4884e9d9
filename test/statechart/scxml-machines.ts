import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { xoroshiro128plus } from 'pure-rand/generator/xoroshiro128plus';
import { and, cancel, createMachine, not, or, raise, stateIn } from 'xstate';

const EVENTS = ['A', 'B', 'C', 'A.x', 'done'];
const DESCRIPTORS = [
  ...EVENTS,
  ...EVENTS,
  ...EVENTS,
  'A.*',
  '*',
  'done.*',
  'xstate.done.*',
  'xstate.after.*',
];

/** A machine with all that SCXML can say and no other code, and some runs to try on it. Its guard `no` is false. */
export function randomMachine(seed) {
  const random = xoroshiro128plus(Math.imul(seed, 0x9e3779b1));
  const below = (count) => uniformInt(random, 0, count - 1);
  const oneIn = (count) => below(count) === 0;
  const pick = (items) => items[below(items.length)];
  const times = (count, make) => Array.from({ length: count }, make);

  const all = [];
  const grow = (path, depth) => {
    const inner = depth === 0 ? [] : ['compound', 'compound', 'parallel'];
    const type = pick(
      path.length === 0 ? inner : ['atomic', 'atomic', 'atomic', pick(['atomic', 'final']), ...inner],
    );
    const state = { path, id: ['#m', ...path].join('.'), config: { type } };
    all.push(state);
    if (!inner.includes(type)) return state.config;
    const keys = ['a', 'b', 'c'].slice(0, path.length === 0 ? 3 : 2);
    state.config.states = Object.fromEntries(keys.map((key) => [key, grow([...path, key], depth - 1)]));
    if (oneIn(4)) {
      const config = { type: 'history', history: pick(['shallow', 'deep']), target: pick([undefined, 'b']) };
      state.config.states.h = config;
      all.push({ path: [...path, 'h'], id: `${state.id}.h`, config });
    }
    return state.config;
  };
  const root = grow([], 2 + below(2));
  const states = all.filter(({ config }) => config.type !== 'history');

  let said = 0;
  const action = () =>
    pick([
      () => raise({ type: pick(EVENTS) }),
      () => raise({ type: pick(EVENTS) }, { delay: pick([700, 'slow']) }),
      () => raise({ type: pick(EVENTS) }, { delay: 1300, id: pick(['t', 'u', 'a']) }),
      () => cancel(pick(['t', 'u', 'a'])),
    ])();
  const actions = () => [`say${said++}`, ...(oneIn(7) ? [action()] : [])];
  const guard = () =>
    pick([
      () => 'no',
      () => 'inA',
      () => stateIn(pick(states).id),
      () => stateIn(pick(states).path.join('.')),
      () => not(guard()),
      () => pick([and, or])([guard(), guard()]),
    ])();
  const targets = () => {
    const { id, config } = pick(oneIn(3) ? all : states.slice(1));
    return config.type === 'parallel' && oneIn(2)
      ? ['a', 'b'].map((key) => pick(states.filter((one) => one.id.startsWith(`${id}.${key}`))).id)
      : id;
  };
  const transition = () => ({
    target: oneIn(6) ? undefined : targets(),
    reenter: oneIn(5),
    guard: oneIn(4) ? guard() : undefined,
    actions: actions(),
  });
  const transitions = () => times(1 + below(2), transition);

  for (const { config, path } of states) {
    if (!oneIn(3)) Object.assign(config, { entry: actions(), exit: actions() });
    if (config.type === 'compound') config.initial = oneIn(8) ? { target: 'a', actions: actions() } : 'a';
    if (config.states && path.length > 0 && oneIn(2)) config.onDone = transitions();
    if (config.type === 'final' && !oneIn(4)) continue;
    config.on = Object.fromEntries(
      times(below(3), () => [pick(DESCRIPTORS), oneIn(10) ? undefined : transitions()]),
    );
    if (oneIn(4)) config.after = { [pick([1000, 2000, 'slow'])]: transitions() };
    if (oneIn(14)) config.always = { ...transition(), guard: guard() };
  }
  const machine = createMachine(
    { ...root, id: 'm', options: { maxIterations: 100 } },
    { guards: { no: () => false, inA: stateIn('a') }, delays: { slow: 2500 } },
  );
  // SCXML takes an `A.x` that the machine never names for an `A`.
  const named = JSON.stringify(states.map(({ config }) => Object.keys(config.on ?? {})));
  const moves = [...EVENTS.filter((type) => named.includes(`"${type}"`)), 'other', 500, 1000];
  return { machine, runs: times(4, () => times(20, () => pick(moves))) };
}
