import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import type { Unit } from '../../../app/unit.js';
import { boardFor } from '../../../game/letters/alphabets.js';
import type { Round } from '../../../game/round.js';
import { endingOf } from '../../../machines/context.js';
import { promptOf, type Snapshot } from '../../../machines/hangman.js';
import { QUIT } from '../../../machines/input.js';
import { noticeLine } from '../../../view/notices.js';
import { progressText } from '../../../view/parts/practice.js';
import { strokesLine, verdictLine } from '../../../view/parts/result-lines.js';
import { livesLine, roundTableau } from '../../../view/parts/round-view.js';
import { labelled } from '../../../view/spans.js';
import { Controls } from './controls.js';
import type { Lesson } from './lesson.js';
import { Outcome } from './outcome.js';
import { Picture } from './picture.js';
import { ParsedLine } from './said.js';
import { Word } from './word.js';

const LONG_CLUE = 50;

interface RoundProps {
  readonly lesson: Lesson;
  readonly unit: Unit;
  readonly snapshot: Snapshot;
  readonly round: Round;
}

/** A round in play, or the one that has just ended. */
export function RoundScreen({ lesson, unit, snapshot, round }: RoundProps): VNode {
  const { look, clock, due } = lesson;
  const { text } = look;
  const { context } = snapshot;
  const { result, notice } = context;
  const { practice } = context.dealing.plan;
  const prompt = promptOf(snapshot);
  const ended = endingOf(context);
  const roundView = roundTableau(round, ended !== null, text.round);
  const board = useMemo(
    () =>
      boardFor(
        unit.entries.map(({ word }) => word),
        round.lang,
      ),
    [round.lang],
  );
  const clue = roundView.clue ?? round.entry.category ?? '';
  const review = notice?.code === 'review' ? notice.review : null;
  const news = [
    ...(result ? [verdictLine(result, text), strokesLine(result, look)] : []),
    ...(notice && !review ? [noticeLine(notice, text)] : []),
  ];
  return (
    <>
      <header>
        <h1 dir="auto">{unit.title}</h1>
        <p id="progress">
          {practice?.isReview && `${text.practice.review} · `}
          {practice && progressText(practice, round, ended !== null, text)}
        </p>
        <button type="button" id="menu" onClick={() => lesson.send(QUIT)}>
          {text.page.menu}
          {due > 0 && (
            <b role="img" aria-label={text.menus.review(due)}>
              {due}
            </b>
          )}
        </button>
        <progress value={practice?.done} max={practice?.total ?? 1} aria-labelledby="progress" />
      </header>
      <main id="round">
        <Picture art={look.art} roundView={roundView} />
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
          <ParsedLine id="lives" line={livesLine(roundView, text.round)} />
          {roundView.timer !== null && (
            <ParsedLine
              line={labelled(text.round.timeLeft, text.round.seconds(clock.secondsLeft ?? 0), 'strong')}
            />
          )}
        </div>
        <Word roundView={roundView} text={text} lang={unit.language} />
        <div id="news">
          {news.map((line) => (
            <ParsedLine line={line} />
          ))}
        </div>
        {ended && <Outcome key={review} lesson={lesson} result={ended} review={review} />}
        {!ended && prompt?.kind === 'text' && (
          <Controls
            lesson={lesson}
            prompt={prompt}
            roundView={roundView}
            board={board}
            lang={unit.language}
          />
        )}
      </main>
    </>
  );
}
