import type { ComponentChildren, VNode } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { legendOf } from '../../draw/legend.js';
import { svgOf } from '../../draw/svg.js';
import type { Chart } from '../../model/chart.js';
import { summaryOf } from '../../model/structure.js';
import type { Frame } from '../../run/frame.js';
import { Button } from '../button.js';
import { useListener } from '../hooks.js';
import type { Playback } from '../playback.js';
import type { ChartCanvas, Mode } from './canvas.js';
import type { Selection } from './highlight.js';
import { ZOOM_STEP } from './viewport.js';

const HINT = 'Click a state or an arrow to read what it does, or the mark beside a name to open or close it.';
const LEGEND = legendOf(520);
const SIGNS = svgOf({ width: 520, height: LEGEND.height }, '', LEGEND.markup);

export function ViewButtons({ canvas }: { canvas: ChartCanvas }): VNode {
  const { viewport } = canvas;
  const modeButton = (mode: Mode, label: string): VNode => (
    <Button
      text={label}
      id={`show-${mode}`}
      aria-pressed={mode === canvas.mode}
      onClick={() => canvas.switchTo(mode)}
    />
  );
  return (
    <div class="buttons" id="views">
      {modeButton('follow', 'Follow')}
      {modeButton('overview', 'Overview')}
      {modeButton('whole', 'Full chart')}
      <Button text="−" aria-label="Zoom out" onClick={() => viewport.zoomBy(1 / ZOOM_STEP)} />
      <Button text="+" id="zoom-in" aria-label="Zoom in" onClick={() => viewport.zoomBy(ZOOM_STEP)} />
      <Button text="Fit" onClick={() => viewport.fit()} />
      <Button text="Legend" popovertarget="legend" />
    </div>
  );
}

function descriptionOf({ root, states, transitions }: Chart, { state, ids }: Selection): VNode[] | string {
  const told = (name: string, description = ''): VNode => (
    <>
      <b>{name}</b>
      {description}{' '}
    </>
  );
  const parts = [
    ...[root, ...states]
      .filter(({ id }) => id === state)
      .map((one) => told(one.id || one.name, one.description)),
    ...transitions
      .filter(({ id }) => ids?.includes(id))
      .map((one) => told(summaryOf(one).replace('->', '→'), one.description)),
  ];
  if (parts.length > 0) return parts;
  return root.description && states.length < 15 ? root.description : HINT;
}

interface TabsProps {
  readonly chart: Chart;
  readonly frame: Frame;
  /** The name of the child whose chart is drawn, if it is not the machine's own. */
  readonly chosen: string | undefined;
  onChoose(child: string | undefined): void;
}

/** A tab for the machine and for each running child, with its active states. */
export function MachineTabs({ chart, frame, chosen, onChoose }: TabsProps): VNode | null {
  const tab = (name: string, { states }: Frame, child?: string): VNode => (
    <Button
      key={child ?? ''}
      text={[name, states.join(', ')].filter(Boolean).join(': ')}
      aria-pressed={child === chosen}
      onClick={() => onChoose(child)}
    />
  );
  if (!frame.children?.length) return null;
  return (
    <div id="tabs">
      {tab(chart.root.name, frame)}
      {frame.children.map((child) => tab(child.name, child, child.name))}
    </div>
  );
}

interface PanelProps extends Pick<Playback, 'chart' | 'taken' | 'demonstrated'> {
  readonly canvas: ChartCanvas;
  readonly frame: Frame | undefined;
  readonly mustBeSeen: boolean;
  readonly children: ComponentChildren;
}

export function ChartPanel(props: PanelProps): VNode {
  const { canvas, chart, frame, taken, demonstrated, mustBeSeen, children } = props;
  const { viewport } = canvas;
  useLayoutEffect(() => {
    if (chart) canvas.show(chart, taken, frame);
    if (demonstrated) canvas.visit(demonstrated);
  }, [chart, frame, demonstrated]);
  useLayoutEffect(() => {
    if (mustBeSeen) viewport.reveal();
  }, [mustBeSeen]);
  useLayoutEffect(() => {
    const observer = new ResizeObserver(() => canvas.resize());
    observer.observe(viewport.figure, { box: 'border-box' });
    return () => observer.disconnect();
  }, []);
  useListener('keydown', (event) => viewport.zoomByKey(event));

  const pressByFocus = ({ target }: FocusEvent): void => {
    if ((target as Element).matches('.state:focus-visible, .label:focus-visible'))
      canvas.press(target as Element);
  };
  const pressByKey = (event: KeyboardEvent): void => {
    if (event.key !== 'Enter' && event.key !== ' ') return;
    event.preventDefault();
    canvas.press(event.target as Element);
  };
  return (
    <section id="diagram" aria-label="Chart">
      {children}
      <figure
        id="canvas"
        tabindex={0}
        aria-label="The statechart"
        ref={viewport.ref}
        onClick={({ target }) => canvas.press(target as Element)}
        onFocusIn={pressByFocus}
        onKeyDown={pressByKey}
        onWheel={(event) => viewport.zoomByWheel(event)}
        onPointerMove={(event) => viewport.drag(event)}
      />
      <p id="description" tabindex={0} aria-live="polite">
        {chart && descriptionOf(chart, canvas.selection)}
      </p>
      <div id="legend" popover="auto">
        <div dangerouslySetInnerHTML={{ __html: SIGNS }} />
        <p class="colours">
          <i class="now">just taken</i>
          <i class="taken">taken</i>
          <i>not yet</i>
        </p>
        <p>An active state is filled. One with a thin blue line was only passed through.</p>
        <p>
          <b class="good">✓</b> and <b class="bad">✗</b> are the verdicts of the guards that the last input
          tried.
        </p>
      </div>
    </section>
  );
}
