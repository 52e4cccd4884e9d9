import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import type { PageContent } from '../../../app/page-content.js';
import { boardFor } from '../../../game/letters/alphabets.js';
import type { Round } from '../../../game/round.js';
import { resultOfRound } from '../../../machines/context.js';
import { promptOf, type Snapshot } from '../../../machines/hangman.js';
import { QUIT } from '../../../machines/input.js';
import { Button } from '../../../statechart/page/button.js';
import { useFocus } from '../../../statechart/page/hooks.js';
import { noticeLine } from '../../../view/notices.js';
import { progressText } from '../../../view/parts/practice.js';
import { strokesLine, verdictLine } from '../../../view/parts/result-lines.js';
import { livesLine, roundViewOf } from '../../../view/parts/round-view.js';
import { labelled } from '../../../view/spans.js';
import { Controls } from './controls.js';
import { Paragraph } from './paragraph.js';
import { Picture } from './picture.js';
import type { PupilSession } from './pupil-session.js';
import { Word } from './word.js';

const LONG_CLUE = 50;

interface RoundProps {
  readonly pupilSession: PupilSession;
  readonly content: PageContent;
  readonly snapshot: Snapshot;
  readonly round: Round;
}

function NextWord({ text, onClick }: { text: string; onClick(): void }): VNode {
  return (
    <div id="outcome" ref={useFocus<HTMLDivElement>('.main')}>
      <Button text={text} class="main" onClick={onClick} />
    </div>
  );
}

/** A round in play, or the one that has just ended. */
export function RoundScreen({ pupilSession, content, snapshot, round }: RoundProps): VNode {
  const { display, clock, due } = pupilSession;
  const { text } = display;
  const { context } = snapshot;
  const { result, notice } = context;
  const { practice } = context.dealing.plan;
  const prompt = promptOf(snapshot);
  const ended = resultOfRound(context);
  const roundView = roundViewOf(round, ended !== null, text.round);
  const board = useMemo(
    () =>
      boardFor(
        content.entries.map(({ word }) => word),
        round.lang,
      ),
    [round.lang],
  );
  const clue = roundView.clue ?? round.entry.category ?? '';
  const news = [
    ...(result ? [verdictLine(result, text), strokesLine(result, display)] : []),
    ...(notice ? [noticeLine(notice, text)] : []),
  ];
  return (
    <>
      <header>
        <h1 dir="auto">{content.title}</h1>
        <p id="progress">
          <bdi id="pupil">{pupilSession.record.name}</bdi>
          {' · '}
          {practice?.isReview && `${text.practice.review} · `}
          {practice && progressText(practice, round, ended !== null, text)}
        </p>
        <button type="button" id="menu" onClick={() => pupilSession.send(QUIT)}>
          {text.page.menu}
          {due > 0 && (
            <b role="img" aria-label={text.menus.review(due)}>
              {due}
            </b>
          )}
        </button>
        <progress value={practice?.done} max={practice?.total ?? 1} aria-labelledby="progress" />
      </header>
      <main id="round" data-has-ended={ended !== null}>
        <Picture art={display.art} roundView={roundView} />
        <div id="facts">
          <section
            id="clue"
            tabindex={0}
            aria-label={text.round.clue}
            dir="auto"
            data-is-long={clue.length > LONG_CLUE}
          >
            {clue}
          </section>
          <Paragraph id="lives" line={livesLine(roundView, text.round)} />
          {roundView.timer !== null && (
            <Paragraph
              line={labelled(text.round.timeLeft, text.round.seconds(clock.secondsLeft ?? 0), 'strong')}
            />
          )}
        </div>
        <Word roundView={roundView} text={text} lang={content.language} />
        <div id="news">
          {news.map((line) => (
            <Paragraph line={line} />
          ))}
        </div>
        {ended && <NextWord text={text.page.next} onClick={() => pupilSession.send('yes')} />}
        {!ended && prompt?.kind === 'text' && (
          <Controls
            pupilSession={pupilSession}
            prompt={prompt}
            roundView={roundView}
            board={board}
            lang={content.language}
          />
        )}
      </main>
    </>
  );
}
