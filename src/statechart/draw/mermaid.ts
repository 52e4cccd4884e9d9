import type { Graph, GraphState } from './graph.js';

/** Mermaid merges states that share a name, so each goes by its whole path. */
const idOf = (path: string): string => path.replace(/\W/g, '_');

const textOf = (label: string): string =>
  label.replace(/[#;:"<>{}]/g, (character) => `#${character.charCodeAt(0)};`);

export function toMermaid({ states, edges }: Graph): string {
  const block = (parent: string | null): string[] =>
    states
      .filter((state) => state.parent === parent)
      .flatMap((state) => [...declare(state), ...(state.isInitial ? [`[*] --> ${idOf(state.id)}`] : [])]);

  const declare = ({ id, name }: GraphState): string[] => {
    const inner = block(id).map((line) => `  ${line}`);
    const head = `state "${textOf(name)}" as ${idOf(id)}`;
    // Listed inside their state, because Mermaid draws only one loop on a state.
    const stays = edges
      .filter(({ source, target }) => source === id && target === null)
      .flatMap(({ labels }) => labels.map(textOf));
    if (inner.length === 0) return [head, ...stays.map((label) => `${idOf(id)} : ${label}`)];
    return [
      `${head} {`,
      ...inner,
      '}',
      ...(stays.length ? [`note right of ${idOf(id)} : ${stays.join('<br>')}`] : []),
    ];
  };

  // Edges stand at the top level, since one inside a block pulls its target into that block.
  const arrows = edges.flatMap(({ source, target, labels }) =>
    target ? `${idOf(source)} --> ${idOf(target)} : ${labels.map(textOf).join(' or ')}` : [],
  );
  const ends = states
    .filter(({ kind, parent }) => kind === 'final' && parent === null)
    .map(({ id }) => `${idOf(id)} --> [*]`);
  return ['stateDiagram-v2', ...[...block(null), ...arrows, ...ends].map((line) => `  ${line}`)].join('\n');
}
