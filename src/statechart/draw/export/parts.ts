import { type Arrow, childrenOf, type Diagram, type DrawnState, holds, labelText, ROOT } from '../diagram.js';

/** Gives each path a name of letters, digits and underscores that no other has. */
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

/** What stands under a state's name. */
export const bodyOf = ({ activities, rows }: DrawnState): string[] => [...activities, ...rows.map(labelText)];

/** Whether the root has anything of its own to show. */
export function needsFrame({ states, arrows }: Diagram): boolean {
  const [root] = states;
  return (
    root !== undefined &&
    (root.type !== 'compound' ||
      bodyOf(root).length > 0 ||
      arrows.some(({ source, target }) => source === ROOT || target === ROOT))
  );
}

/** The innermost state that has both ends of an arrow inside it. Null if one end is the root. */
export function homeOf(diagram: Diagram, { source, target }: Arrow): string | null {
  const isHome = ({ id }: DrawnState): boolean =>
    [source, target].every((end) => end !== id && holds(diagram, id, end));
  return diagram.states.findLast(isHome)?.id ?? null;
}

/** Whether a state can be split by dashed lines. Neither PlantUML nor Mermaid lets an arrow cross one. */
export function isSplit(diagram: Diagram, { id, type }: DrawnState): boolean {
  const crosses = ({ source, target }: Arrow, child: string): boolean =>
    holds(diagram, child, source) !== holds(diagram, child, target);
  return (
    type === 'parallel' &&
    childrenOf(diagram, id).every((child) => !diagram.arrows.some((arrow) => crosses(arrow, child.id)))
  );
}

export const historyName = ({ history }: DrawnState): string => (history === 'deep' ? 'H*' : 'H');
