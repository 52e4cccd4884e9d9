import type { Diagram, DrawnState } from '../diagram.js';
import { blocksOf, type Declaration } from './blocks.js';
import { bodyOf, historyName, indented } from './parts.js';

const KEYWORDS = [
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
];

/** Escapes as a code point anything that PlantUML could read as markup or as a preprocessor call. */
const textOf = (label: string): string =>
  label.replace(
    /["'<>\\%$~&\p{Cc}]|([-_*/[=])(?=\1)|^[*#=|]/gu,
    (character) => `<U+${character.charCodeAt(0).toString(16).padStart(4, '0')}>`,
  );

function declare(state: DrawnState, { id, isLoose, inner }: Declaration): string[] {
  if (state.type === 'fork') return [`state ${id} <<fork>>`];
  const name = state.type === 'history' ? historyName(state) : textOf(state.name);
  const look = state.type === 'history' ? ` <<history${name.slice(1)}>>` : isLoose ? ' ##[dashed]' : '';
  const head = `state "${name}" as ${id}${look}`;
  return [
    ...(inner.length > 0 ? [`${head} {`, ...indented(inner), '}'] : [head]),
    ...bodyOf(state).map((row) => `${id} : ${textOf(row)}`),
  ];
}

export function toPlantUml(diagram: Diagram): string {
  return [
    '@startuml',
    'hide empty description',
    'skinparam monochrome true',
    'skinparam shadowing false',
    ...blocksOf(diagram, {
      keywords: KEYWORDS,
      lineBreak: '\\n',
      divider: '||',
      movesStates: false,
      textOf,
      declare,
    }),
    '@enduml',
  ].join('\n');
}
