import type { TargetedEvent, VNode } from 'preact';
import { useRef } from 'preact/hooks';
import type { PageContent } from '../../../app/page-content.js';
import { Button } from '../../../statechart/page/button.js';
import { useListener, useModel } from '../../../statechart/page/hooks.js';
import type { DisplayOptions } from '../../../view/display-options.js';
import { PageState } from './page-state.js';
import { pupilsOn } from './record.js';
import { RoundScreen } from './round.js';
import { Summary } from './summary.js';
import { Welcome } from './welcome.js';

const DOUBLE_TAP = { ms: 400, pixels: 16 };

/** Drops the second tap of a double tap, if the first tap put another button under the finger. */
function useSingleTaps(): void {
  const first = useRef<{ tap: MouseEvent; button: Element | null }>(null);
  useListener('click', (tap) => {
    if (tap.detail === 0) return;
    const { tap: before, button } = first.current ?? {};
    const isNear = before && Math.hypot(tap.x - before.x, tap.y - before.y) < DOUBLE_TAP.pixels;
    // Not every browser counts the taps of a finger.
    const isSecond = tap.detail > 1 || (isNear && tap.timeStamp - before.timeStamp < DOUBLE_TAP.ms);
    if (isSecond && button?.isConnected === false) {
      tap.preventDefault();
      tap.stopPropagation();
    } else first.current = { tap, button: (tap.target as Element).closest('button') };
  });
}

export function PupilPage({ content, display }: { content: PageContent; display: DisplayOptions }): VNode {
  const pageState = useModel((onChange) => new PageState(content, display, onChange));
  const chooser = useRef<HTMLInputElement>(null);
  const { pupilSession, storage } = pageState;
  const pupils = pupilSession ? [] : pupilsOn(storage);
  const { note } = pageState;
  const { text } = display;
  const snapshot = pupilSession?.turn?.snapshot;
  const round = snapshot?.context.round;
  useSingleTaps();
  const onNote = (said: string): void => pageState.tell(said);
  const load = ({ currentTarget }: TargetedEvent<HTMLInputElement>): void => {
    const [file] = currentTarget.files ?? [];
    if (file) pageState.load(file);
    currentTarget.value = '';
  };
  const extras = (
    <div class="row quiet">
      {pupilSession && <Button text={text.page.otherPupil} onClick={() => pageState.enter('')} />}
      <Button text={text.page.load} onClick={() => chooser.current?.click()} />
      <Button text={text.page.licences} popovertarget="licences" />
      <input type="file" ref={chooser} hidden onChange={load} />
    </div>
  );
  return (
    <>
      {!pupilSession && (
        <Welcome
          title={content.title}
          text={text}
          pupils={pupils}
          onName={(name) => pageState.enter(name)}
          onRemove={(name) => pageState.unlist(name)}
          onNote={onNote}
        >
          {extras}
        </Welcome>
      )}
      {pupilSession && snapshot && round && (
        <RoundScreen pupilSession={pupilSession} content={content} snapshot={snapshot} round={round} />
      )}
      {pupilSession && snapshot && !round && (
        <Summary pupilSession={pupilSession} content={content} context={snapshot.context}>
          {extras}
        </Summary>
      )}
      <footer>
        <div id="note" role="status">
          {note && <p>{note}</p>}
          {note && <Button text="×" aria-label={text.page.close} onClick={() => pageState.closeNote()} />}
        </div>
        <p id="spoken" role="status">
          {pupilSession?.spoken}
        </p>
      </footer>
    </>
  );
}
