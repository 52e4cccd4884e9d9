import type { ComponentChildren, VNode } from 'preact';
import type { Chart } from '../statechart/chart.js';
import { Button } from './button.js';
import { ChartCanvas } from './chart/canvas.js';
import { ChartPanel, ViewButtons } from './chart/panel.js';
import { ContextTree } from './context-tree.js';
import { Coverage } from './coverage.js';
import { useModel } from './hooks.js';
import { LastInput } from './inspector.js';
import type { Playback } from './playback.js';
import { Timeline } from './timeline.js';

function switchTheme(): void {
  const { style } = document.documentElement;
  const isDark = style.colorScheme
    ? style.colorScheme === 'dark'
    : matchMedia('(prefers-color-scheme: dark)').matches;
  style.colorScheme = isDark ? 'light' : 'dark';
}

interface PageProps {
  readonly chart: Chart;
  readonly playback: Playback;
  readonly brand: VNode;
  readonly buttons?: VNode;
  /** The program's screen and controls. Its switches go below them. */
  readonly children: ComponentChildren;
  readonly switches?: VNode;
}

/** What every kind of page has: the program, its chart, what the last input did, and the timeline. */
export function Page({ chart, playback, brand, buttons, children, switches }: PageProps): VNode {
  const canvas = useModel((onChange) => new ChartCanvas(chart, onChange));
  const { frames, index } = playback;
  const frame = frames[index];
  return (
    <>
      <header>
        <div id="brand">{brand}</div>
        <ViewButtons canvas={canvas} />
        {buttons}
        <Button text="◐" aria-label="Light or dark" onClick={switchTheme} />
      </header>
      <main>
        <section id="program" aria-label="The program">
          {children}
          <p id="status" role="status">
            {canvas.failure || playback.status}
          </p>
          {switches}
        </section>
        <ChartPanel canvas={canvas} playback={playback} />
        <section id="inspector" aria-label="The last input" tabindex={0}>
          <Coverage chart={chart} playback={playback} onChoose={(id) => canvas.visit(id)} />
          {frame && <LastInput chart={chart} frame={frame} />}
          {frame && <ContextTree frame={frame} before={frames[index - 1]} />}
        </section>
      </main>
      <footer>
        <Timeline playback={playback} />
        <Button text="Licences" id="show-licences" popovertarget="licences" />
      </footer>
    </>
  );
}
