import type { AnyStateMachine, AnyStateNode } from 'xstate';
import type { Clock, Session, Turn } from '../run/session.js';

export type AnyTurn = Turn<AnyStateMachine, string>;

/** What is wrong at one line of a scenario. */
export interface LineFault {
  readonly line: number;
  /** What is wrong, over as many lines as it takes. */
  readonly message: string;
}

export interface Difference {
  readonly expected: string;
  readonly found: string;
}

/** Null when it holds. `latest` is every turn that the last input or wait caused. */
export type Check = (turn: AnyTurn, latest: readonly AnyTurn[]) => Difference | null;

/** What a line does. */
export type Action =
  /** It has its effect as it is read, and must come before the machine starts. */
  | { readonly kind: 'setup' }
  /** It prepares for what follows, and does not start the machine. */
  | { readonly kind: 'cue'; apply(): void }
  | { readonly kind: 'input'; readonly text: string }
  | { readonly kind: 'wait'; readonly ms: number }
  /** `block` is how many `|` lines it took. They are what it expects, so they can be rewritten. */
  | { readonly kind: 'check'; readonly check: Check; readonly block?: number };

/** Reads the rest of a line, and throws if it is wrong. `takeRows` gives the `|` lines below it. */
export type Directive = (text: string, line: number, takeRows: () => string[]) => Action;

/** One run of a program: the lines that only its scenarios have, `>` among them, and the way to start it. */
export interface Stage {
  readonly directives: Readonly<Record<string, Directive>>;
  /** How `expect` reads a field. Throws if there can be no such field. */
  field(name: string): (turn: AnyTurn) => unknown;
  /** Throws `Malformed` if the setup lines do not go together. */
  checkSetup?(): void;
  start(clock: Clock): Promise<Session<AnyStateMachine, string>>;
  /** The likely cause of a failed check. */
  hint?(turn: AnyTurn): string | undefined;
  /** The lines that have had no effect. */
  warnings(): LineFault[];
}

/** A run that a search makes, and that notes what it was not told. */
export interface Trial extends Stage {
  /** The same lines with something more said: a payload, or a port's answer. */
  variants(lines: readonly string[], turn: AnyTurn | undefined): string[][];
  /** False if the lines left unsaid what a scenario must say. */
  isWhole(): boolean;
}

/** What a search may try. */
export interface Explorer {
  /** The ways to begin, as setup lines. */
  readonly openings: readonly (readonly string[])[];
  trial(): Trial;
  /** The inputs to try next, as lines. The search adds the wait. */
  moves(turn: AnyTurn): string[];
  /** What tells two runs in the same states apart. */
  facts(turn: AnyTurn): string[];
  /** Whether a run is worth going on with only when one of its facts is new in its states. */
  readonly prunes: boolean;
  /** Why the moves so far may not be all that can happen. Null if they are. */
  doubt(): string | null;
}

/** A program that scenarios drive. Hangman is one, and any bare machine is another. */
export interface Subject {
  readonly machine: AnyStateMachine;
  /** The machine may be a mutant of the subject's. */
  stage(machine: AnyStateMachine): Stage;
  explorer(): Explorer;
  /** Whether the machine never waits in that state. */
  movesOn(node: AnyStateNode): boolean;
  /** The lines that check where a turn has led. `previous` is the last turn that was checked. */
  checksOf(turn: AnyTurn, previous: AnyTurn | undefined): string[];
}
