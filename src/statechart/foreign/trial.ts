import type { AnyStateMachine } from 'xstate';
import type { Json } from '../plain.js';
import type { AnyTurn, Trial } from '../scenario/subject.js';
import { combinations, type Guesser } from './guesses.js';
import { readSaid, type Said, writeSaid } from './lines.js';
import { ForeignStage } from './stage.js';

const MOST_GUESSES = 40;
const DEEPEST = 3;

/** What JavaScript looks for by itself is no field. Nor is what a text or a list has, where one may be wanted. */
function isField(key: string | symbol, isEvent: boolean): key is string {
  if (typeof key !== 'string' || ['then', 'toJSON', 'sessionId'].includes(key)) return false;
  return isEvent || ![[], '', 0].some((value) => key in Object(value));
}

/** The name under which a line's JSON reaches the machine. */
const HANDED_AS: Record<string, string> = { resolve: 'output', reject: 'error', input: 'input' };

function withValue(whole: unknown, [key, ...rest]: readonly string[], value: Json): unknown {
  if (key === undefined) return value;
  const inner = withValue(Reflect.get(Object(whole), key), rest, value);
  return Object.assign(Array.isArray(whole) ? [...whole] : { ...Object(whole) }, { [key]: inner });
}

/** A run that notes each field which the machine reads and was not given, so that it can be guessed. */
export class ForeignTrial extends ForeignStage implements Trial {
  readonly #guesser: Guesser;
  readonly #onGuess: () => void;
  /** For the input and each event in turn, the paths that it lacked. */
  readonly #lacking: Map<string, string[]>[] = [];

  #isOver = false;

  constructor(machine: AnyStateMachine, guesser: Guesser, onGuess: () => void) {
    super(machine);
    this.#guesser = guesser;
    this.#onGuess = onGuess;
  }

  isWhole(): boolean {
    return true;
  }

  variants(lines: readonly string[], turn: AnyTurn | undefined): string[][] {
    this.#isOver = true;
    const all = lines[0]?.startsWith('input ') ? lines : ['input', ...lines];
    const places = [...all.keys()].filter((at) => !all[at]?.startsWith('wait '));
    const gaps = this.#lacking.flatMap((paths, index) =>
      [...paths.values()].map((path) => ({ at: places[index] ?? 0, path })),
    );
    if (gaps.length === 0) return [];
    this.#onGuess();
    const lists = gaps.map(({ at, path }) =>
      this.#guesser.valuesFor(
        path.at(-1) ?? HANDED_AS[readSaid(all[at] ?? '').verb] ?? '',
        turn?.snapshot.context,
      ),
    );
    return combinations(lists, MOST_GUESSES).map((values) => {
      const variant = [...all];
      for (const [index, { at, path }] of gaps.entries()) {
        const said = readSaid(variant[at] ?? '');
        variant[at] = writeSaid({ ...said, value: withValue(said.value, path, values[index] ?? null) });
      }
      return variant.filter((line) => line !== 'input');
    });
  }

  protected override given(said: Said): unknown {
    // Only what the latest input made it read is new. The rest was guessed when it was read.
    for (const paths of this.#lacking) paths.clear();
    const paths = new Map<string, string[]>();
    this.#lacking.push(paths);
    const watched = (value: unknown, path: readonly string[]): unknown => {
      if (Object(value) !== value || path.length > DEEPEST) return value;
      const inner = Object.entries(Object(value)).map(([key, part]) => [key, watched(part, [...path, key])]);
      const noting = <Answer>(target: object, key: string | symbol, answer: Answer): Answer => {
        const isLacking =
          !(key in target) && !Array.isArray(target) && isField(key, said.verb === '>' && path.length === 0);
        if (isLacking && !this.#isOver) paths.set([...path, key].join(), [...path, key]);
        return answer;
      };
      return new Proxy(Object.assign(Array.isArray(value) ? [] : {}, Object.fromEntries(inner)), {
        // Spread into the context, a payload can set any field of it.
        ownKeys: (target) => {
          if (path.length === 0 && !this.#isOver) {
            this.#onGuess();
            for (const key of this.#guesser.fieldsIn(this.turn?.snapshot.context))
              if (!(key in target)) paths.set(key, [key]);
          }
          return Reflect.ownKeys(target);
        },
        get: (target, key) => noting(target, key, Reflect.get(target, key)),
        has: (target, key) => noting(target, key, key in target),
        getOwnPropertyDescriptor: (target, key) =>
          noting(target, key, Reflect.getOwnPropertyDescriptor(target, key)),
      });
    };
    // It is handed over inside an event of XState's, where its reading cannot be seen.
    if (said.value === undefined && this.#guesser.reads(HANDED_AS[said.verb] ?? '>')) paths.set('', []);
    return watched(super.given(said), []);
  }
}
