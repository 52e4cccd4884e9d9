import { IntList } from '../../search/int-list.js';
import type { Claim } from '../claims.js';
import type { ClaimEvaluator } from '../evaluator.js';
import type { ClaimScope } from '../scope.js';

const ASKS = 1;
const ANSWERS = 2;
const OFFENDS = 4;

/**
 * Notes what each edge of the graph means for one claim about whole runs. Each such claim makes a run wait for
 * something: `eventually` and `first` from the start, and `whenever` from wherever its first part is true.
 */
export class Monitor {
  /** Whether each part of the claim has been true anywhere. */
  readonly wasTrue = { premise: false, condition: false };
  readonly #claim: Claim;
  readonly #evaluator: ClaimEvaluator;
  readonly #marks = new IntList();

  constructor(claim: Claim, evaluator: ClaimEvaluator) {
    this.#claim = claim;
    this.#evaluator = evaluator;
  }

  /** Whether the wait begins on this edge, and is not over at its end. */
  readonly asks = (edge: number): boolean => this.#has(edge, ASKS);

  /** Whether a wait that began before this edge goes on after it. */
  readonly keepsWaiting = (edge: number): boolean => !this.#has(edge, ANSWERS);

  /** For a `first`, whether this edge makes the second part true while the first is still awaited. */
  readonly offends = (edge: number): boolean => this.#has(edge, OFFENDS);

  /** Sees the graph's next edge, as the snapshots in which the machine waits on it. The last is its end. */
  see(scopes: readonly ClaimScope[], isStart: boolean): void {
    const { verb } = this.#claim;
    let mark = isStart && verb === 'eventually' ? ASKS : 0;
    for (const scope of scopes) {
      const [premise, condition] = [this.#isTrue('premise', scope), this.#isTrue('condition', scope)];
      if (verb === 'first') mark ||= premise ? ANSWERS : condition ? OFFENDS : 0;
      else if (condition) mark = ANSWERS;
      else if (premise) mark |= ASKS;
    }
    this.#marks.push(mark);
  }

  #isTrue(part: 'premise' | 'condition', scope: ClaimScope): boolean {
    const condition = this.#claim[part];
    const isTrue = condition !== undefined && this.#evaluator.isTrue(condition, scope);
    this.wasTrue[part] ||= isTrue;
    return isTrue;
  }

  #has(edge: number, mark: number): boolean {
    return (this.#marks.at(edge) & mark) !== 0;
  }
}
