import type { AnyStateMachine, AnyStateNode, AnyTransitionDefinition } from 'xstate';
import { combinatorOf, nameOf } from '../../names.js';
import {
  actorsOf,
  definitionsOf,
  describe,
  isWithin,
  pathOf,
  statesBelow,
  usualTargetOf,
} from '../../structure.js';
import { type Attributes, tag } from '../markup.js';
import { identifiers, indented } from './parts.js';

function element(name: string, attributes: Attributes, children: readonly string[] = []): string[] {
  if (children.length === 0) return [tag(name, attributes)];
  return [tag(name, attributes).replace(/\/>$/, '>'), ...indented(children), `</${name}>`];
}

/** An XML name, which may have dots. */
const tokenOf = (text: string): string =>
  text.replace(/[^\p{L}\p{N}_.*-]/gu, '_').replace(/^(?=[\d.-])/, '_');

/** The structure of a machine as SCXML. Its code does not carry over: a guard becomes a variable, and an action a `log`. */
class ScxmlWriter {
  readonly #machine: AnyStateMachine;
  readonly #ids = new Map<AnyStateNode, string>();
  /** Each start of an event's name, up to a dot. */
  readonly #prefixes: ReadonlySet<string>;
  readonly #guards = new Set<string>();

  constructor(machine: AnyStateMachine) {
    this.#machine = machine;
    const used = new Set<string>();
    for (const node of [...statesBelow(machine.root), machine.root]) {
      let id = tokenOf(pathOf(node) || node.key).replaceAll('*', '_');
      while (used.has(id)) id += '_';
      used.add(id);
      this.#ids.set(node, id);
    }
    const events = [...this.#ids.keys()]
      .flatMap(definitionsOf)
      .map((one) => this.#eventOf(one)?.split('.') ?? []);
    this.#prefixes = new Set(events.flatMap((parts) => parts.map((_, at) => parts.slice(0, at).join('.'))));
  }

  get document(): string[] {
    const { root } = this.#machine;
    const own = [root.config.entry, root.config.exit, root.invoke, definitionsOf(root)]
      .flat()
      .filter(Boolean);
    const isBare = root.type === 'compound' && own.length === 0;
    // Only a final state at the very top ends an SCXML machine.
    const end = `${this.#idOf(root)}.end`;
    const ending = element('transition', { event: `done.state.${this.#idOf(root)}`, target: end });
    const mayEnd = statesBelow(root).some(({ type }) => type === 'final');
    const states = isBare
      ? this.#childrenOf(root)
      : [...this.#state(root, mayEnd ? ending : []), ...(mayEnd ? element('final', { id: end }) : [])];
    const variableFor = identifiers([...this.#guards]);
    const data = [...this.#guards].flatMap((name) =>
      element('data', { id: variableFor(name), expr: 'false' }),
    );
    const attributes = {
      xmlns: 'http://www.w3.org/2005/07/scxml',
      version: '1.0',
      datamodel: 'ecmascript',
      initial: this.#idsOf(isBare ? usualTargetOf(root) : [root]),
    };
    return element('scxml', attributes, [...(data.length ? element('datamodel', {}, data) : []), ...states]);
  }

  #idOf(node: AnyStateNode): string {
    return this.#ids.get(node) ?? '';
  }

  #idsOf(nodes: readonly AnyStateNode[]): string | undefined {
    return nodes.map((node) => this.#idOf(node)).join(' ') || undefined;
  }

  #childrenOf(node: AnyStateNode): string[] {
    return Object.values<AnyStateNode>(node.states).flatMap((child) => this.#state(child));
  }

  #state(node: AnyStateNode, more: readonly string[] = []): string[] {
    const id = this.#idOf(node);
    const { type, config } = node;
    if (type === 'history')
      return element(
        'history',
        { id, type: node.history || 'shallow' },
        element('transition', { target: this.#idsOf(usualTargetOf(node)) }),
      );
    const timers = Object.keys(config.after ?? {})
      .map((delay) => ({ event: this.#timerOf(node, delay), ms: this.#millisecondsOf(delay) }))
      .filter(({ ms }) => ms !== undefined);
    const entry = [
      ...this.#actions(config.entry),
      ...timers.flatMap(({ event, ms }) => element('send', { id: event, event, delay: `${ms}ms` })),
    ];
    const exit = [
      ...this.#actions(config.exit),
      ...timers.flatMap(({ event }) => element('cancel', { sendid: event })),
    ];
    // An empty machine stands in for each actor.
    const idle = element('content', {}, element('scxml', { version: '1.0' }, element('state', {})));
    // SCXML takes the first that fits, and XState the most exact.
    const vagueness = ({ eventType }: AnyTransitionDefinition): number =>
      eventType.endsWith('*') ? 1000 - eventType.length : 0;
    return element(
      type === 'parallel' || type === 'final' ? type : 'state',
      { id, initial: type === 'compound' ? this.#idsOf(usualTargetOf(node)) : undefined },
      [
        ...(entry.length ? element('onentry', {}, entry) : []),
        ...(exit.length ? element('onexit', {}, exit) : []),
        ...(type === 'final' ? [] : actorsOf(node)).flatMap(({ name }) =>
          element('invoke', { id: tokenOf(`${id}.${name}`) }, idle),
        ),
        ...(type === 'final' ? [] : definitionsOf(node))
          .sort((a, b) => vagueness(a) - vagueness(b))
          .flatMap((one) => this.#transition(one)),
        ...more,
        ...this.#childrenOf(node),
      ],
    );
  }

  #timerOf(node: AnyStateNode, delay: string | number): string {
    return tokenOf(`after.${this.#idOf(node)}.${delay}ms`.replace(/(?<=\D)ms$/, ''));
  }

  /** Undefined for a delay that the machine works out as it runs. */
  #millisecondsOf(delay: string): number | undefined {
    const ms: unknown = Number.isNaN(Number(delay))
      ? this.#machine.implementations.delays[delay]
      : Number(delay);
    return typeof ms === 'number' ? ms : undefined;
  }

  #actions(written: unknown): string[] {
    return [written ?? []].flat().flatMap((action) => {
      const { type, event, delay } = Object(
        typeof action === 'string' ? this.#machine.implementations.actions[action] : action,
      );
      if (type !== 'xstate.raise' || typeof event !== 'object' || typeof delay === 'function')
        return element('log', { label: nameOf(action), expr: "''" });
      const ms = delay === undefined ? undefined : this.#millisecondsOf(String(delay));
      return element(ms === undefined ? 'raise' : 'send', {
        event: tokenOf(event.type),
        delay: ms === undefined ? ms : `${ms}ms`,
      });
    });
  }

  #condition(guard: unknown): string {
    const { guards, stateValue } = Object(guard) as { guards?: unknown[]; stateValue?: unknown };
    if (guards) {
      const kind = combinatorOf(guard);
      const parts = guards.map((part) => this.#condition(part));
      return kind === 'not' ? `!${parts[0]}` : `(${parts.join(kind === 'and' ? ' && ' : ' || ')})`;
    }
    const pathsIn = (value: unknown): string[] =>
      typeof value === 'string'
        ? [value]
        : Object.entries(Object(value)).flatMap(([key, inner]) =>
            pathsIn(inner).map((rest) => `${key}.${rest}`),
          );
    const nodes = pathsIn(stateValue).flatMap(
      (path) => [...this.#ids.keys()].find((node) => path === pathOf(node) || path === `#${node.id}`) ?? [],
    );
    if (nodes.length > 0) return `(${nodes.map((node) => `In('${this.#idOf(node)}')`).join(' && ')})`;
    this.#guards.add(nameOf(guard));
    return identifiers([...this.#guards])(nameOf(guard));
  }

  #eventOf(definition: AnyTransitionDefinition): string | undefined {
    const { source, eventType } = definition;
    const { delay } = describe(definition);
    if (delay !== null) return this.#timerOf(source, delay);
    if (eventType === `xstate.done.state.${source.id}`) return `done.state.${this.#idOf(source)}`;
    const [, kind, id] = /^xstate\.(done|error)\.actor\.(.*)/.exec(eventType) ?? [];
    const actor = actorsOf(source).find((one) => one.id === id);
    return (
      (actor ? `${kind}.invoke.${tokenOf(`${this.#idOf(source)}.${actor.name}`)}` : tokenOf(eventType)) ||
      undefined
    );
  }

  #transition(definition: AnyTransitionDefinition): string[] {
    const { source, target = [], reenter, guard, actions } = definition;
    const event = this.#eventOf(definition);
    // Unless told to re-enter, XState stays in a source that is its own target, or holds it.
    const stays = !reenter && target.length > 0 && target.every((node) => isWithin(node, source));
    const targets = stays ? target.flatMap((node) => (node === source ? usualTargetOf(node) : node)) : target;
    // In SCXML, `a` also takes `a.b`.
    const isPrefix = event !== undefined && this.#prefixes.has(event);
    const conditions = [
      isPrefix && `_event.name === '${event}'`,
      guard !== undefined && this.#condition(guard),
    ];
    return element(
      'transition',
      {
        event,
        cond: conditions.filter(Boolean).join(' && ') || undefined,
        target: this.#idsOf(targets),
        type: stays && targets.length > 0 ? 'internal' : undefined,
      },
      this.#actions(actions),
    );
  }
}

export function toScxml(machine: AnyStateMachine): string {
  return ['<?xml version="1.0" encoding="UTF-8"?>', ...new ScxmlWriter(machine).document].join('\n');
}
