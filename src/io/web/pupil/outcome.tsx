import type { VNode } from 'preact';
import { type RoundReview, reviewedGuesses } from '../../../game/round-review.js';
import type { Result } from '../../../machines/context.js';
import { REVIEW } from '../../../machines/input.js';
import { Button } from '../../../statechart/page/button.js';
import { useFocus } from '../../../statechart/page/hooks.js';
import type { Catalogue } from '../../../view/locales/en/index.js';
import { isSolversChoice, percentText } from '../../../view/parts/round-review.js';
import type { PupilSession } from './pupil-session.js';

function ReviewTable({
  result,
  review,
  text,
}: {
  result: Result;
  review: RoundReview;
  text: Catalogue;
}): VNode {
  const words = text.review;
  const { you, odds, solver } = words.columns;
  return (
    <table>
      <tr>
        {[you, odds, solver].map((title) => (
          <th scope="col">{title}</th>
        ))}
      </tr>
      {reviewedGuesses(result.round, review).map((guess) => (
        <tr>
          <td class={guess.move.hits > 0 ? 'hit' : 'miss'}>
            <bdi>{guess.move.text}</bdi>
          </td>
          <td>{percentText(guess.odds, words)}</td>
          <td>
            {isSolversChoice(guess)
              ? words.same
              : `${guess.best.letter ?? ''} ${percentText(guess.best.odds, words)}`}
          </td>
        </tr>
      ))}
    </table>
  );
}

/** What stands in the place of the controls once a round has ended. */
export function Outcome({
  pupilSession,
  result,
  review,
}: {
  pupilSession: PupilSession;
  result: Result;
  review: RoundReview | null;
}): VNode {
  const { text } = pupilSession.display;
  const panel = useFocus<HTMLDivElement>('.main');
  return (
    <div id="outcome" ref={panel}>
      <section tabindex={review ? 0 : undefined} aria-label={text.review.name}>
        {review && <ReviewTable result={result} review={review} text={text} />}
      </section>
      <Button text={text.page.next} class="main" onClick={() => pupilSession.send('yes')} />
      {!review && <Button text={text.page.howDidIDo} onClick={() => pupilSession.send(REVIEW)} />}
    </div>
  );
}
