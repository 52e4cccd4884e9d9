import { lineages } from '../../draw/diagram.js';
import type { Chart } from '../../model/chart.js';
import { type Frame, idsTakenIn } from '../../run/frame.js';

/** A state by its path, or some transitions by their ids. */
export interface Selection {
  readonly state?: string;
  readonly ids?: readonly string[];
}

export const partsOf = (selector: string): SVGGElement[] => [
  ...document.querySelectorAll<SVGGElement>(`#canvas :is(${selector})`),
];

export const idsOf = ({ dataset }: SVGGElement): string[] =>
  dataset.id === undefined ? JSON.parse(dataset.ids ?? '[]') : [dataset.id];

/** Highlights what is active, what was just taken or tried, what was ever taken, and what is selected. */
export function highlight(
  chart: Chart,
  frame: Frame,
  taken: ReadonlySet<string>,
  selection: Selection,
): void {
  const active = frame.states.flatMap(lineages(chart));
  const justTaken = new Set(idsTakenIn(frame));
  for (const { classList, dataset } of partsOf('.state')) {
    const path = dataset.state ?? '';
    classList.toggle('active', path !== '' && active.includes(path));
    classList.toggle('passed', frame.entered.includes(path) && !active.includes(path));
    classList.toggle('selected', selection.state === path);
  }
  // An arrow stands for all its labels, and is highlighted if any of them is.
  for (const part of partsOf('.arrow, .label')) {
    const isAmong = (ids: ReadonlySet<string>): boolean => idsOf(part).some((id) => ids.has(id));
    part.classList.toggle('now', isAmong(justTaken));
    part.classList.toggle('taken', isAmong(taken));
    part.classList.toggle('selected', isAmong(new Set(selection.ids)));
  }
  for (const mark of partsOf('.verdict')) {
    const verdict = frame.verdicts[(mark.parentNode as SVGGElement).dataset.id ?? ''];
    mark.textContent = verdict === undefined ? '' : verdict ? '✓' : '✗';
    mark.classList.toggle('good', verdict === true);
  }
}
