import type { VNode } from 'preact';
import { type CheckResult, type Finding, hasRemark } from '../../check/result.js';
import { conclusionsOf, sentence, snapshotsText, suggestionsHeading, titleOf } from '../../check/wording.js';
import { Button } from '../button.js';
import type { Workspace } from './workspace.js';

const MARKS = { holds: ['✓', 'good'], fails: ['✗', 'bad'], unknown: ['?', 'dim'] } as const;
const WORST_FIRST = ['fails', 'unknown', 'holds'];

const captionOf = ({ claim, reason }: Finding): string =>
  claim ? `${claim}: ${reason.replace(/\.?$/, '.')}` : sentence(reason);

function FindingList({ result, workspace }: { result: CheckResult; workspace: Workspace }): VNode {
  const rowOf = (found: Finding): VNode => {
    const { verdict, claim, scenario, reason, loop } = found;
    const [mark, style] = MARKS[verdict];
    return (
      <li>
        <b class={style}>{`${mark} ${verdict}`}</b>
        <div>
          <code>{claim ?? titleOf(found)}</code>
          {(verdict === 'holds' ? hasRemark(found) : reason !== result.reason) && (
            <p class="dim">{sentence(reason)}</p>
          )}
        </div>
        {scenario && (
          <Button
            text="Play"
            aria-label={`Play the run for ${titleOf(found)}`}
            onClick={() => workspace.controller.demonstrate(scenario, captionOf(found), loop)}
          />
        )}
      </li>
    );
  };
  const rank = ({ verdict }: Finding): number => WORST_FIRST.indexOf(verdict);
  return (
    <div id="findings" tabindex={0}>
      <ul>{result.findings.toSorted((a, b) => rank(a) - rank(b)).map(rowOf)}</ul>
      <p class="dim">{conclusionsOf(result).join(' ')}</p>
      {result.suggestions.length > 0 && (
        <>
          <p>{suggestionsHeading(result.suggestions)}</p>
          <pre id="suggestions">{result.suggestions.join('\n')}</pre>
        </>
      )}
    </div>
  );
}

const isVacuous = ({ verdict, findings }: CheckResult): boolean =>
  verdict === 'holds' && !findings.some(({ kind }) => kind === 'claim');

function verdictText(result: CheckResult): string {
  const seen = snapshotsText(result.snapshots);
  if (isVacuous(result)) return `There are no claims to check. There is no crash or dead end in ${seen}.`;
  return `It ${result.verdict.replace('unknown', 'is unknown')}, after ${seen}.`;
}

/** The button that starts or stops a check of the claims, and the check's results. */
export function Findings({ workspace }: { workspace: Workspace }): VNode {
  const { checker } = workspace;
  const { phase, snapshots, answer } = checker;
  const result = answer && !('fault' in answer) ? answer : undefined;
  const isChecking = phase === 'checking';
  const news = {
    unasked: 'Ctrl+Enter does it too. After that, each edit is checked.',
    checking: 'Checking...',
    stopped: `Stopped after ${snapshotsText(snapshots)}.`,
    checked: result ? verdictText(result) : '',
  }[phase];
  return (
    <>
      <div class="row">
        <Button
          text={isChecking ? 'Stop' : 'Check claims'}
          id="check"
          onClick={() => (isChecking ? checker.stop() : workspace.check())}
        />
        <p
          id="verdict"
          role="status"
          class={result && !isVacuous(result) ? `strong ${MARKS[result.verdict][1]}` : 'dim'}
        >
          {news}
        </p>
        {isChecking && <span id="progress">{snapshotsText(snapshots)}</span>}
      </div>
      {result && <FindingList result={result} workspace={workspace} />}
    </>
  );
}
