import type { ComponentChildren, VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { RunPageData } from '../../page-contents.js';
import type { Frame } from '../../run/frame.js';
import { Button } from '../button.js';
import { SetAsideEdits, SourcePanel } from '../edit/panel.js';
import type { Workspace } from '../edit/workspace.js';
import type { StepLines } from '../engine/api.js';
import { Page } from '../page.js';
import { pageData } from '../page-data.js';
import { useStored } from '../stored.js';
import { RunButtons } from './controls.js';
import { textOfFault } from './faults.js';
import { useSingleClicks } from './input-buttons.js';

interface RunPageProps {
  readonly workspace: Workspace;
  readonly brand: VNode;
  /** The lines with which a run starts, where the user has a say in them. */
  startLines?(): StepLines;
  onRestart(): void;
  /** Other ways to start. */
  readonly buttons?: VNode;
  readonly children: ComponentChildren;
  readonly switches: VNode;
  reveal?(frame: Frame): Frame;
}

/** Applies the saves that `chart --watch` sends. Returns whether the connection has been lost. */
function useSaves(workspace: Workspace): boolean {
  const [isCutOff, setIsCutOff] = useState(false);
  useEffect(() => {
    if (!pageData<RunPageData>().isWatched) return;
    // The browser reconnects by itself.
    const events = new EventSource('events');
    events.addEventListener('message', ({ data }: MessageEvent<string>) =>
      workspace.replace(JSON.parse(data)),
    );
    for (const type of ['open', 'error']) events.addEventListener(type, () => setIsCutOff(type === 'error'));
    return () => events.close();
  }, []);
  return isCutOff;
}

/** A page that runs a machine of its own, with its source beside it. */
export function RunPage({
  workspace,
  startLines = () => [],
  onRestart,
  buttons,
  switches,
  ...rest
}: RunPageProps): VNode {
  const { controller, drafts } = workspace;
  const { loadFault, loadedChart, steps, frames } = controller;
  const [isOpen, setIsOpen] = useStored<boolean>('source is open');
  const isCutOff = useSaves(workspace);
  useSingleClicks();

  const drawnOn = [...new Set(steps.slice(0, frames.length).flatMap(({ tape = {} }) => Object.keys(tape)))];
  const warnings = [
    isCutOff && 'The command has ended, so saves are no longer followed.',
    drawnOn.length > 0 &&
      `This run drew on ${drawnOn.join(' and ')}. The page keeps what it drew, but a saved scenario cannot, and may go another way.`,
  ];
  const notes = loadedChart?.notes ?? [];
  return (
    <Page
      {...rest}
      playback={controller}
      onShowMe={(id) => controller.showMe(id, startLines)}
      faults={[controller.fault ?? [], controller.lateFault ?? []].flat().map(textOfFault)}
      buttons={
        <RunButtons controller={controller} onRestart={onRestart}>
          {buttons}
        </RunButtons>
      }
      opener={
        <Button
          text={drafts.original.worker ? 'Claims' : 'Source'}
          id="show-source"
          aria-pressed={isOpen === true}
          onClick={() => setIsOpen(!isOpen)}
        />
      }
      panel={isOpen !== null && <SourcePanel workspace={workspace} isOpen={isOpen} />}
      switches={
        <>
          {loadFault && !isOpen && (
            <p id="load-fault" class="fault" role="alert">
              {textOfFault(loadFault)} {loadedChart && 'This is the last chart that loaded.'}
            </p>
          )}
          {!isOpen && <SetAsideEdits workspace={workspace} />}
          {warnings.map((warning) => warning && <p class="warning dim">{warning}</p>)}
          {notes.length > 0 && (
            <details id="notes">
              <summary>Notes on this machine ({notes.length})</summary>
              {notes.map((note) => (
                <p>{note}</p>
              ))}
            </details>
          )}
          {switches}
        </>
      }
    />
  );
}
