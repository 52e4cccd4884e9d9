import type { Diagram, DrawnState } from '../diagram.js';
import { blocksOf, type Declaration } from './blocks.js';
import { bodyOf, historyName, indented } from './parts.js';

const KEYWORDS = [
  'state',
  'note',
  'class',
  'classdef',
  'style',
  'direction',
  'scale',
  'hide',
  'end',
  'as',
  'default',
  'click',
  'root',
];

const textOf = (label: string): string =>
  label.replace(/[#;:"<>{}%`*\p{Cc}]|(?<=direction)\s/giu, (character) => `#${character.charCodeAt(0)};`);

function declare(state: DrawnState, { id, isLoose, inner }: Declaration): string[] {
  if (state.type === 'fork') return [`state ${id} <<fork>>`];
  if (state.type === 'history') return [`state "${textOf(historyName(state))}" as ${id}`];
  const head = `state "${textOf(state.name)}${isLoose ? ' (region)' : ''}" as ${id}`;
  const body = bodyOf(state).map(textOf);
  // These rows are listed inside their state, because Mermaid draws only one loop on a state.
  if (inner.length === 0) return [head, ...body.map((row) => `${id} : ${row}`)];
  const note = body.length > 0 ? [`note right of ${id} : ${body.join('<br>')}`] : [];
  return [`${head} {`, ...indented(inner), '}', ...note];
}

export function toMermaid(diagram: Diagram): string {
  const blocks = blocksOf(diagram, {
    keywords: KEYWORDS,
    lineBreak: '<br>',
    divider: '--',
    movesStates: true,
    textOf,
    declare,
  });
  // The chart command recognises by this comment a file that it may replace.
  const comment = '%% Drawn from an XState machine. Drawing it again replaces this file.';
  return ['stateDiagram-v2', ...indented([comment, ...blocks])].join('\n');
}
