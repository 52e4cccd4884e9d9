import type { ComponentChildren, VNode } from 'preact';
import type { Frame } from '../run/frame.js';
import { Button } from './button.js';
import { ChartCanvas } from './chart/canvas.js';
import { ChartPanel, ViewButtons } from './chart/panel.js';
import { useModel } from './hooks.js';
import { ContextTree } from './panels/context-tree.js';
import { Coverage } from './panels/coverage.js';
import { LastInput } from './panels/inspector.js';
import { Timeline } from './panels/timeline.js';
import type { Playback } from './playback.js';

function switchTheme(): void {
  const { style } = document.documentElement;
  const isDark = style.colorScheme
    ? style.colorScheme === 'dark'
    : matchMedia('(prefers-color-scheme: dark)').matches;
  style.colorScheme = isDark ? 'light' : 'dark';
}

interface PageProps {
  readonly playback: Playback;
  readonly brand: VNode;
  readonly buttons?: VNode;
  /** A panel beside the chart, and the button that opens it. */
  readonly panel?: ComponentChildren;
  readonly opener?: VNode;
  /** The program's screen and controls. Its switches go below them. */
  readonly children: ComponentChildren;
  readonly switches?: VNode;
  /** An error to show below the playback's status. */
  readonly fault?: string | undefined;
  /** Adds to a frame the details that are hidden unless the user asks for them. */
  reveal?(frame: Frame): Frame;
}

/** What every kind of page has: the program, its chart, what the last input did, and the timeline. */
export function Page(props: PageProps): VNode {
  const { playback, brand, buttons, panel, opener, children, switches, reveal = (frame) => frame } = props;
  const canvas = useModel((onChange) => new ChartCanvas(onChange));
  const { chart, index, status } = playback;
  const frames = playback.frames.map(reveal);
  const frame = frames[index];
  const fault = canvas.failure || props.fault;
  return (
    <>
      <header>
        <div id="brand">{brand}</div>
        {opener}
        <ViewButtons canvas={canvas} />
        {buttons}
      </header>
      <main>
        {panel}
        <section id="program" aria-label="The program">
          {children}
          <div id="status" role="status">
            {status && <p>{status}</p>}
            {fault && <p class="fault">{fault}</p>}
          </div>
          {switches}
        </section>
        <ChartPanel canvas={canvas} playback={playback} />
        <section id="inspector" aria-label="The last input" tabindex={0}>
          {chart && <Coverage chart={chart} playback={playback} onChoose={(id) => canvas.visit(id)} />}
          {chart && frame && <LastInput chart={chart} frame={frame} />}
          {frame && <ContextTree frame={frame} before={frames[index - 1]} />}
        </section>
      </main>
      <footer>
        {playback.isLooping && (
          <Button text="Stop the loop" id="stop-loop" onClick={() => playback.goTo(index)} />
        )}
        <Timeline frames={frames} index={index} loop={playback.loop} onStep={(step) => playback.goTo(step)} />
        <Button text="◐" aria-label="Light or dark" onClick={switchTheme} />
        <Button text="Licences" id="show-licences" popovertarget="licences" />
      </footer>
    </>
  );
}
