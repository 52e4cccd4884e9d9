import {
  type Arrow,
  childrenOf,
  type Diagram,
  type DrawnState,
  defaultOf,
  labelText,
  ROOT,
} from '../diagram.js';
import { Blocks } from './blocks.js';
import { bodyOf, historyName, identifiers, indented } from './parts.js';

/** Whatever could be PlantUML's own markup, or a call of its preprocessor, goes by its number. */
const textOf = (label: string): string =>
  label.replace(
    /["'<>\\%$~&\p{Cc}]|([-_*/[=])(?=\1)|^[*#=|]/gu,
    (character) => `<U+${character.charCodeAt(0).toString(16).padStart(4, '0')}>`,
  );

export function toPlantUml(diagram: Diagram): string {
  const idOf = identifiers(
    diagram.states.map(({ id }) => id),
    [
      'state',
      'note',
      'end',
      'title',
      'hide',
      'show',
      'remove',
      'restore',
      'legend',
      'header',
      'footer',
      'caption',
      'scale',
    ],
  );
  const blocks = new Blocks(diagram);
  const arrowLine = ({ source, target, labels }: Arrow): string => {
    const label = labels.map(labelText).map(textOf).join('\\n');
    return `${idOf(source)} --> ${idOf(target)}${label && ` : ${label}`}`;
  };

  const inside = (state: DrawnState): string[] => {
    const children = childrenOf(diagram, state.id);
    if (blocks.isSplit(state))
      return children.flatMap((child, at) => [
        ...(at > 0 ? ['||'] : []),
        ...declare(child),
        ...blocks.arrowsIn(state.id, child.id).map(arrowLine),
      ]);
    const defaults = [state, ...children.filter(({ type }) => type === 'history')].flatMap((one) => {
      const target = defaultOf(diagram, one);
      return target ? `${one === state ? '[*]' : idOf(one.id)} --> ${idOf(target.id)}` : [];
    });
    const ends = children.filter(({ type }) => type === 'final').map(({ id }) => `${idOf(id)} --> [*]`);
    return [...children.flatMap(declare), ...defaults, ...blocks.arrowsIn(state.id).map(arrowLine), ...ends];
  };

  const declare = (state: DrawnState): string[] => {
    const id = idOf(state.id);
    const name = state.type === 'history' ? historyName(state) : textOf(state.name);
    const head = `state "${name}" as ${id}${state.type === 'history' ? ` <<history${name.slice(1)}>>` : blocks.isLoose(state) ? ' ##[dashed]' : ''}`;
    const inner = childrenOf(diagram, state.id).length > 0 ? inside(state) : [];
    return [
      ...(inner.length > 0 ? [`${head} {`, ...indented(inner), '}'] : [head]),
      ...bodyOf(state).map((row) => `${id} : ${textOf(row)}`),
    ];
  };

  const top = diagram.states.filter(({ id }) => id === ROOT).flatMap(blocks.needsFrame ? declare : inside);
  return [
    '@startuml',
    'hide empty description',
    'skinparam monochrome true',
    'skinparam shadowing false',
    ...top,
    ...blocks.arrowsIn(null).map(arrowLine),
    '@enduml',
  ].join('\n');
}
