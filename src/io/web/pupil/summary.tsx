import type { ComponentChildren, VNode } from 'preact';
import { useRef, useState } from 'preact/hooks';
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
}

/** How the sitting went, and what a pupil can do next. */
export function Summary({ pupilSession, content, context, children }: SummaryProps): VNode {
  const { display, record, due, kind, canGoOn } = pupilSession;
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
  const count = record.rounds().length;
  const last = parts?.last[0] && sitting.at(-1);
  const [isHandedIn, setHandedIn] = useState(false);
  const file = useRef<HTMLParagraphElement>(null);
  const handIn = (): void => {
    if (count === 0) return;
    const name = `${record.name} - ${title.slice(0, 40)}.record`;
    download(name, record.text);
    setHandedIn(true);
    file.current?.scrollIntoView({ block: 'center' });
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
      <div class="row choices">
        {canGoOn && <Button text={text.page.goOn} class="main" onClick={() => pupilSession.begin(kind)} />}
        <Button
          text={text.page.handIn}
          class={canGoOn ? '' : 'main'}
          aria-disabled={count === 0}
          aria-describedby="file"
          onClick={handIn}
        />
        {!(canGoOn && kind === 'practice') && (
          <Button text={text.page.practise} onClick={() => pupilSession.begin('practice')} />
        )}
        {due > 0 && !(canGoOn && kind === 'review') && (
          <Button text={text.page.review(due)} onClick={() => pupilSession.begin('review')} />
        )}
      </div>
      <p id="file" ref={file} role="status" class={isHandedIn ? 'good' : 'dim'}>
        {count > 0
          ? `${text.page.holds(count)} ${isHandedIn ? text.page.handedIn : text.page.safeCopy}`
          : text.page.nothingToHandIn}
      </p>
      {children}
    </main>
  );
}
