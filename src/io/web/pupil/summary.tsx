import type { ComponentChildren, VNode } from 'preact';
import type { PageContent } from '../../../app/page-content.js';
import type { Context } from '../../../machines/context.js';
import { Button } from '../../../statechart/page/button.js';
import { download } from '../../../statechart/page/files.js';
import { useFocus } from '../../../statechart/page/hooks.js';
import { noticeLine } from '../../../view/notices.js';
import { practiceSummary } from '../../../view/parts/practice.js';
import { roundViewOf } from '../../../view/parts/round-view.js';
import { Paragraph } from './paragraph.js';
import type { PupilSession } from './pupil-session.js';
import { Word } from './word.js';

interface SummaryProps {
  readonly pupilSession: PupilSession;
  readonly content: PageContent;
  readonly context: Context;
  readonly children: ComponentChildren;
  onNote(text: string): void;
}

/** How the sitting went, and what a pupil can do next. */
export function Summary({ pupilSession, content, context, children, onNote }: SummaryProps): VNode {
  const { display, record, due } = pupilSession;
  const { text } = display;
  const { title, language } = content;
  const {
    dealing: {
      plan: { practice },
    },
    sitting,
    notice,
  } = context;
  const parts = practice?.rounds && practice.total ? practiceSummary(practice, sitting, display) : null;
  const { finished, left, isOver } = record.sitting('practice');
  const isUnderWay = !isOver && finished.length + left.length > 0;
  const last = parts?.last[0] && sitting.at(-1);
  const handIn = (): void => {
    const name = `${record.name} - ${title.slice(0, 40)}.record`;
    download(name, record.text);
    onNote(text.page.handedIn);
  };
  return (
    <main class="card" ref={useFocus<HTMLElement>('h1')}>
      <h1 tabindex={-1} dir="auto">
        {title}
      </h1>
      <h2 dir="auto">{record.name}</h2>
      {notice && !parts && <Paragraph line={noticeLine(notice, text)} />}
      {last && <Word roundView={roundViewOf(last.round, true, text.round)} text={text} lang={language} />}
      {parts?.last.map((line) => (
        <Paragraph line={line} />
      ))}
      <div id="summary">
        {parts && [...parts.head, ...parts.rows].map((line) => <Paragraph line={line} />)}
      </div>
      <Button
        text={isUnderWay ? text.page.goOn : text.page.practise}
        class="main"
        onClick={() => pupilSession.begin('practice')}
      />
      {due > 0 && <Button text={text.page.review(due)} onClick={() => pupilSession.begin('review')} />}
      <Button text={text.page.handIn} onClick={handIn} />
      {children}
    </main>
  );
}
