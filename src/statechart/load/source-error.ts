/** A fault in a user's file, with its line. */
export class SourceError extends Error {
  readonly path: string;
  readonly line: number | undefined;
  readonly reason: string;

  constructor(path: string, line: number | undefined, reason: string) {
    super(`${path}${line ? `:${line}` : ''}: ${reason}`);
    this.path = path;
    this.line = line;
    this.reason = reason;
  }
}

/** Where in a user's files an error was thrown, as far as its stack tells. */
export function throwSiteOf(error: unknown, paths: readonly string[]): { path?: string; line?: number } {
  const names = paths.map((path) => path.replace(/[^\w/]/g, '\\$&'));
  const frame = new RegExp(`(?:^|at |at async |[(@])(${names.join('|')}):(\\d+)`, 'm');
  const [, path, line] = frame.exec(Object(error).stack ?? '') ?? [];
  return path ? { path, line: Number(line) } : {};
}

/** The same place in words, for a report. */
export function throwSiteText(error: unknown, paths: readonly string[]): string | undefined {
  const { path, line } = throwSiteOf(error, paths);
  return path && `thrown at ${path}:${line}`;
}

/** XState's error names a missing state, but not the line that targets it. Finds that line if unique. */
export function lineOfTarget(message: string, strings: readonly [string, number][] = []): number | undefined {
  const [, name] =
    /(?:Child state(?: node)?|Initial state node|Invalid target:) ['"]#?([\w.-]+)['"]/.exec(message) ?? [];
  const naming = strings.filter(([text]) => name && `.${text.replace('#', '')}.`.includes(`.${name}.`));
  return new Set(naming.map(([, line]) => line)).size === 1 ? naming[0]?.[1] : undefined;
}
