import { ASYNC } from '../run/missing.js';
import { unknown } from '../scenario/syntax.js';
import { isStubbedBy, LATER_EFFECTS, stubNameOf } from '../search/environment.js';
import type { Uncertainty } from '../search/state-space.js';
import { BLANK, formatLine, type ParsedLine, wordFor } from './lines.js';
import { outerVariablesOf } from './outer-variables.js';
import { type FieldPath, withValue } from './payloads.js';
import { actionNamesIn, type UserMachine } from './user-machine.js';

/** Collects what a search could not run or was not given, each with the line of claims that would settle it. */
export class Unknowns {
  /** The stubs that a run has needed. */
  readonly usedStubs = new Set<string>();
  readonly #users: readonly UserMachine[];
  readonly #stubs: ReadonlySet<string>;
  readonly #outerVariables: readonly string[];
  readonly #found = new Map<string, Uncertainty>();
  readonly #fields = new Map<string, Map<string, FieldPath>>();

  constructor(users: readonly UserMachine[], stubs: ReadonlySet<string>) {
    this.#users = users;
    this.#stubs = stubs;
    this.#outerVariables = users.flatMap(({ machine, hiddenState }) =>
      hiddenState ? [] : outerVariablesOf(machine),
    );
    for (const what of users.flatMap(({ lookedAt = [] }) => lookedAt))
      if (!isStubbedBy([...stubs], what)) this.noteLook(what);
  }

  get uncertainties(): Uncertainty[] {
    const hidden = this.#hiddenState.filter((name) => !this.#stubs.has(name));
    return [
      ...this.#found.values(),
      ...hidden.map((name) => ({
        cause: `its code may keep state outside the context, in ${name}`,
        line: `stub ${name}`,
        isErratic: true,
      })),
    ];
  }

  noteErratic(cause: string): void {
    this.#found.set(cause, { cause, isErratic: true });
  }

  noteLook(what: string): void {
    this.#found.set(what, {
      cause: `its code looks at ${what}`,
      line: `stub ${stubNameOf(what)}`,
      isErratic: true,
    });
  }

  /** Says whether that leaves the run in doubt, which it does not if the name is stubbed. */
  noteMissing(name: string, cause = this.#causeFor(name)): boolean {
    if (this.#stubs.has(name)) this.usedStubs.add(name);
    // A guard or a delay decides what happens, so no line can make it not matter.
    else this.#found.set(name, /^the \w+ /.test(name) ? { cause } : { cause, line: `stub ${wordFor(name)}` });
    return !this.#stubs.has(name);
  }

  /** Whether all of these fields of that input have been noted already. */
  hasFields({ verb, name }: ParsedLine, paths: readonly FieldPath[]): boolean {
    const known = this.#fields.get(`${verb} ${name}`);
    return known !== undefined && paths.every((path) => known.has(path.join()));
  }

  noteFields(parsed: ParsedLine, paths: readonly FieldPath[]): void {
    const key = `${parsed.verb} ${parsed.name}`;
    const known = this.#fields.get(key) ?? new Map<string, FieldPath>();
    for (const path of paths) known.set(path.join(), path);
    this.#fields.set(key, known);
    const all = [...known.values()].sort((a, b) => a.length - b.length);
    const leaves = all.filter(
      (path) => path[0] && !all.some((other) => other.join().startsWith(`${path.join()},`)),
    );
    const value = all.reduce((whole, path) => withValue(whole, path, BLANK), parsed.value) ?? {
      [BLANK]: BLANK,
    };
    const isError = parsed.verb === 'reject' && leaves.every((path) => path.join() === 'message');
    const line = formatLine({
      ...parsed,
      to: undefined,
      name: parsed.name.replace(/#\d+$/, ''),
      value,
      ...(isError && { verb: 'throw', value: BLANK }),
    }).replaceAll(`"${BLANK}"`, BLANK);
    const whole = {
      input: 'its input',
      resolve: `the output of ${parsed.name}`,
      reject: `the error of ${parsed.name}`,
    }[parsed.verb];
    const fields = leaves.map((path) => path.join('.')).join(', ');
    const what = fields ? `${fields} of ${whole ?? parsed.name}` : (whole ?? `every field of ${parsed.name}`);
    this.#found.set(key, {
      cause: `it reads ${what}, which no line gives`,
      line: parsed.verb === 'input' ? line : `try ${line}`,
    });
  }

  /** A message for each stub that names nothing. `actors` are the names of the machine's actors. */
  unknownStubs(actors: Iterable<string>): string[] {
    const known = [
      ...[...actors, ...this.usedStubs, ...this.#hiddenState, ASYNC],
      ...this.#users.flatMap(({ machine, imports = [] }) => [...actionNamesIn(machine), ...imports]),
    ];
    const isKnown = (name: string): boolean =>
      known.includes(name) || (name.split('.')[0] ?? '') in globalThis;
    // Only a loader can tell which globals a machine's code names.
    const hasFiles = this.#users.every(({ imports }) => imports);
    return [...this.#stubs]
      .filter((name) => hasFiles && !isKnown(name))
      .map((name) => unknown('stub', name, known));
  }

  get #hiddenState(): string[] {
    return [...this.#outerVariables, ...this.#users.flatMap(({ hiddenState }) => hiddenState?.() ?? [])];
  }

  #causeFor(name: string): string {
    if (name === ASYNC) return 'an action is async, and what it does after an await is not seen';
    if (LATER_EFFECTS.includes(name)) return `an action calls ${name}, and what comes of that is not seen`;
    const isImport = this.#users.some(({ missing }) => missing?.includes(name));
    return isImport ? `it reads ${name}, which is missing here` : `${name} has no code`;
  }
}
