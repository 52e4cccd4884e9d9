import { type DrawnState, labelText } from '../diagram.js';

/** Gives each path a unique name of letters, digits and underscores. */
export function identifiers(
  paths: readonly string[],
  reserved: readonly string[] = [],
): (path: string) => string {
  const names = new Map<string, string>();
  const used = new Set(reserved);
  for (const path of paths) {
    const stem = (path || 'root').replace(/\W/g, '_').replace(/^(?=\d)/, '_');
    let name = stem;
    for (let number = 2; used.has(name.toLowerCase()); number++) name = `${stem}_${number}`;
    used.add(name.toLowerCase());
    names.set(path, name);
  }
  return (path) => names.get(path) ?? path;
}

export const indented = (lines: readonly string[]): string[] => lines.map((line) => `  ${line}`);

/** The lines below a state's name. */
export const bodyOf = ({ activities, rows }: DrawnState): string[] => [...activities, ...rows.map(labelText)];

export const historyName = ({ history }: DrawnState): string => (history === 'deep' ? 'H*' : 'H');
