import type { AnyStateMachine, AnyStateNode, AnyTransitionDefinition } from 'xstate';
import { defaultTargetsOf, definitionsOf, isWithin, statesBelow } from '../../model/structure.js';
import { Actions, actionsOf, actionsOnTheWay, raisesIn } from './scxml/actions.js';
import { allOf, Conditions } from './scxml/conditions.js';
import { addDifferences, transitionName } from './scxml/differences.js';
import { Events, isWildcard, takes } from './scxml/events.js';
import { LeftOut } from './scxml/left-out.js';
import { Ids } from './scxml/names.js';
import {
  ancestorsOf,
  childrenOf,
  DocumentShape,
  doneEventOf,
  finishedBy,
  historiesOf,
  isPlainFinal,
  scopeOf,
  targetsOf,
} from './scxml/shape.js';
import { element, linesOf, type Xml } from './scxml/xml.js';

export interface Scxml {
  readonly text: string;
  /** What the SCXML leaves out of the machine. The comments at its top say the same. */
  readonly notes: readonly string[];
}

/** An empty machine, which is written in place of each invoked actor. */
const IDLE = element('content', {}, element('scxml', { version: '1.0' }, element('state', {})));

/** A sort key. SCXML takes the first transition that matches, whereas XState takes the most specific. */
const vagueness = ({ eventType }: AnyTransitionDefinition): number =>
  isWildcard(eventType) ? 1 / eventType.length : 0;

class ScxmlWriter {
  readonly #leftOut = new LeftOut();
  readonly #root: AnyStateNode;
  readonly #shape: DocumentShape;
  readonly #ids: Ids;
  readonly #events: Events;
  readonly #conditions: Conditions;
  readonly #actions: Actions;
  /** The id of the state that ends the document, once a final state needs one. */
  #end: string | undefined;

  constructor(machine: AnyStateMachine) {
    this.#root = machine.root;
    this.#shape = new DocumentShape(machine.root);
    this.#ids = new Ids(this.#shape.nodes);
    const actions = this.#shape.nodes.flatMap(actionsOf);
    const raised = raisesIn(machine, actions).map(({ event }) => event.type);
    this.#events = new Events(this.#shape, raised, this.#ids, this.#leftOut);
    this.#conditions = new Conditions(machine, this.#ids, this.#leftOut);
    this.#actions = new Actions(machine, actions, this.#ids, this.#events, this.#leftOut);
  }

  write(): Scxml {
    const root = this.#root;
    const { isBare, endings, nodes } = this.#shape;
    if (root.machine.config.context) this.#leftOut.add('data', 'the context');
    if (nodes.some(({ output }) => output !== undefined)) this.#leftOut.add('data', 'the output');
    for (const { id } of this.#ids.invocations) this.#leftOut.add('actor', id);
    addDifferences(this.#shape, this.#leftOut);
    const states = (isBare ? childrenOf(root) : [root, ...endings]).map((node) => this.#state(node));
    const attributes = {
      xmlns: 'http://www.w3.org/2005/07/scxml',
      version: '1.0',
      datamodel: 'ecmascript',
      initial: this.#ids.of(...(isBare ? defaultTargetsOf(root) : [root])),
    };
    const end = this.#end ? element('final', { id: this.#end }) : [];
    const document = element('scxml', attributes, this.#conditions.datamodel, states, end);
    // The chart command recognises by this comment a file that it may replace.
    const origin = { comment: 'Written from an XState machine. Writing it again replaces this file.' };
    const lines = [
      '<?xml version="1.0" encoding="UTF-8"?>',
      ...linesOf([origin, this.#leftOut.comments, document]),
    ];
    return { text: lines.join('\n'), notes: this.#leftOut.notes };
  }

  #state(node: AnyStateNode): Xml {
    if (node.type === 'history') return this.#history(node);
    const id = this.#ids.of(node);
    const isFinal = this.#shape.endings.includes(node) || isPlainFinal(node);
    const finished = isFinal ? [] : finishedBy(node);
    const handlers = [
      element('onentry', {}, this.#actions.of(node.entry), this.#doneEvents(finished)),
      element('onexit', {}, this.#actions.of(node.exit)),
    ];
    if (isFinal) return element('final', { id }, handlers);
    const own = [
      finished.length > 0 ? { comment: 'A final state' } : [],
      handlers,
      this.#ids.invocations
        .filter((one) => one.node === node)
        .map(({ id }) => element('invoke', { id }, IDLE)),
      finished.includes(this.#root) ? this.#ending() : [],
      definitionsOf(node)
        .sort((a, b) => vagueness(a) - vagueness(b))
        .map((one) => this.#transition(one)),
    ];
    const states = (nodes: readonly AnyStateNode[]): Xml => nodes.map((child) => this.#state(child));
    if (this.#shape.isWrapped(node)) {
      const initial = this.#ids.claim(`${id}.regions`);
      const regions = element('parallel', { id: initial }, states(defaultTargetsOf(node)));
      return element('state', { id, initial }, own, regions, states(historiesOf(node)));
    }
    const children = states(childrenOf(node).filter((child) => !this.#shape.endings.includes(child)));
    const target = this.#ids.of(...defaultTargetsOf(node));
    if (!target) return element('state', { id }, own);
    if (node.type === 'parallel') return element('parallel', { id }, own, children);
    if (node.initial.actions.length === 0) return element('state', { id, initial: target }, own, children);
    const initial = element('transition', { target }, this.#actions.of(node.initial.actions));
    return element('state', { id }, own, element('initial', {}, initial), children);
  }

  #history(node: AnyStateNode): Xml {
    // A history state with no target of its own takes its parent's `initial` transition.
    const actions = (!node.config.target && node.parent?.initial.actions) || [];
    return element(
      'history',
      { id: this.#ids.of(node), type: node.history || 'shallow' },
      element('transition', { target: this.#ids.of(...defaultTargetsOf(node)) }, this.#actions.of(actions)),
    );
  }

  /** Raises the done events that a `<final>` element would raise by itself. */
  #doneEvents(finished: readonly AnyStateNode[]): Xml {
    return finished
      .filter((node) => node !== this.#root)
      .map((node) => {
        const raise = element('raise', { event: this.#events.nameOf(doneEventOf(node), node) });
        return node.type === 'parallel'
          ? element('if', { cond: this.#conditions.isFinished(node) }, raise)
          : raise;
      });
  }

  /** The transition that ends the document. It has no event, so that no raised event is handled first. */
  #ending(): Xml {
    this.#end ??= this.#ids.claim(`${this.#ids.of(this.#root)}.end`);
    const cond = this.#root.type === 'parallel' ? this.#conditions.isFinished(this.#root) : undefined;
    return element('transition', { cond, target: this.#end });
  }

  #transition(definition: AnyTransitionDefinition): Xml {
    const { source } = definition;
    const targets = targetsOf(definition);
    const { event, tests } = this.#events.triggerOf(definition);
    if (!event && targets.length === 0) {
      this.#leftOut.add('still', transitionName(definition));
      return { comment: `Left out: ${transitionName(definition)}` };
    }
    const ends = targets.some((node) => this.#shape.endings.includes(node));
    return element(
      'transition',
      {
        event,
        cond: [...tests, ...this.#guardOf(definition), ...this.#yields(definition)].join(' && ') || undefined,
        target: this.#ids.of(...targets) || undefined,
        type: targets.length > 0 && scopeOf(definition) === source && !ends ? 'internal' : undefined,
      },
      this.#actions.of(actionsOnTheWay(definition)),
    );
  }

  #guardOf({ guard }: AnyTransitionDefinition): string[] {
    return guard ? [this.#conditions.of(guard)] : [];
  }

  /**
   * Conditions that make a transition yield to those in its regions. In XState an event that one region takes
   * does not bubble up, but in SCXML it does, through the other regions.
   */
  #yields(outer: AnyTransitionDefinition): string[] {
    const { source, eventType } = outer;
    if (!eventType) return [];
    const isInRegion = (node: AnyStateNode): boolean =>
      ancestorsOf(node).some((one) => one.type === 'parallel' && isWithin(one, source));
    // Two transitions that leave the same state conflict, and then SCXML too keeps the inner one.
    const conflicts = (inner: AnyTransitionDefinition): boolean =>
      [inner, outer].every((one) => targetsOf(one).length > 0) && isWithin(scopeOf(inner), source);
    return statesBelow(source)
      .filter(isInRegion)
      .flatMap(definitionsOf)
      .filter(
        (inner) =>
          inner.eventType && (takes(inner.eventType, eventType) || takes(eventType, inner.eventType)),
      )
      .filter((inner) => !conflicts(inner))
      .map((inner) => {
        const tests = takes(inner.eventType, eventType) ? [] : this.#events.testsOf(inner);
        return `!${allOf([this.#conditions.isIn(inner.source), ...tests, ...this.#guardOf(inner)])}`;
      });
  }
}

/** Writes a machine as SCXML. Its code does not carry over, and the notes list what else is lost. */
export const toScxml = (machine: AnyStateMachine): Scxml => new ScxmlWriter(machine).write();
