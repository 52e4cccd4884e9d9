import type { ComponentChildren, VNode } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { type ChildFrame, type Frame, idsTakenIn } from '../run/frame.js';
import { Button } from './button.js';
import { ChartCanvas } from './chart/canvas.js';
import { ChartPanel, MachineTabs, ViewButtons } from './chart/panel.js';
import { useModel } from './hooks.js';
import { ContextTree } from './panels/context-tree.js';
import { Coverage } from './panels/coverage.js';
import { LastInput } from './panels/inspector.js';
import { Timeline } from './panels/timeline.js';
import type { Playback } from './playback.js';
import { useStored } from './stored.js';

function ThemeButton(): VNode {
  const [theme, setTheme] = useStored<'light' | 'dark'>('theme');
  useLayoutEffect(() => {
    document.documentElement.style.colorScheme = theme ?? '';
  }, [theme]);
  const isDark = (): boolean =>
    theme ? theme === 'dark' : matchMedia('(prefers-color-scheme: dark)').matches;
  return <Button text="◐" aria-label="Light or dark" onClick={() => setTheme(isDark() ? 'light' : 'dark')} />;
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
  /** Errors to show below the playback's status. */
  readonly faults?: readonly string[];
  onShowMe?(id: string): void;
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
  const faults = [canvas.failure || [], props.faults ?? []].flat();

  // The chart and the context are those of the chosen child, for as long as it runs.
  const [chosen, setChosen] = useState<string>();
  const childIn = (one: Frame | undefined): ChildFrame | undefined =>
    one?.children?.find(({ name }) => name === chosen);
  const child = childIn(frame);
  const shown = child
    ? {
        chart: child.chart,
        frame: child,
        taken: new Set(
          frames
            .slice(0, index + 1)
            .flatMap((one) => childIn(one) ?? [])
            .flatMap(idsTakenIn),
        ),
      }
    : { chart, frame: playback.frames[index], taken: playback.taken, demonstrated: playback.demonstrated };
  const onOwnChart = (action: (id: string) => void) => (id: string) => {
    setChosen(undefined);
    // The canvas must have the machine's own chart first.
    requestAnimationFrame(() => action(id));
  };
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
            {faults.map((fault) => (
              <p class="fault">{fault}</p>
            ))}
          </div>
          {switches}
        </section>
        <ChartPanel canvas={canvas} {...shown} mustBeSeen={playback.isDemonstrating ?? false}>
          {chart && frame && (
            <MachineTabs chart={chart} frame={frame} chosen={child?.name} onChoose={setChosen} />
          )}
        </ChartPanel>
        <section id="inspector" aria-label="The last input" tabindex={0}>
          {chart && (
            <Coverage
              chart={chart}
              taken={playback.taken}
              onChoose={onOwnChart((id) => canvas.visit(id))}
              onShowMe={props.onShowMe && onOwnChart(props.onShowMe)}
            />
          )}
          {chart && frame && <LastInput chart={chart} frame={frame} />}
          {frame && (
            <ContextTree
              frame={child ?? frame}
              before={child ? childIn(frames[index - 1]) : frames[index - 1]}
            />
          )}
        </section>
      </main>
      <footer>
        {playback.isDemonstrating && playback.loop !== undefined && (
          <Button text="Stop the loop" id="stop-loop" onClick={() => playback.goTo(index)} />
        )}
        <Timeline frames={frames} index={index} loop={playback.loop} onStep={(step) => playback.goTo(step)} />
        <ThemeButton />
        <Button text="Licences" id="show-licences" popovertarget="licences" />
      </footer>
    </>
  );
}
