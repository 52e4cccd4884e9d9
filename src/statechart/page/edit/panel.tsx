import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { Button } from '../button.js';
import type { Fault } from '../engine/api.js';
import { download } from '../files.js';
import { textOfFault } from '../run/faults.js';
import { Editor } from './editor.js';
import { Findings } from './findings.js';
import type { Workspace } from './workspace.js';

interface SourcePlace {
  readonly path: string;
  readonly line?: number | undefined;
}

const fileNameOf = (path: string): string => path.split('/').at(-1) ?? path;

/** The most pressing fault: a machine that does not load, then a faulty claim, then a run that threw. */
function firstFaultOf({ controller, checker: { answer }, drafts }: Workspace): Fault | undefined {
  const isInFiles = drafts.paths.includes(controller.fault?.path ?? '');
  return (
    controller.loadFault ??
    (answer && 'fault' in answer ? answer.fault : isInFiles ? controller.fault : undefined)
  );
}

function failedClaimsOf({ checker: { answer }, drafts }: Workspace): Fault[] {
  const findings = answer && 'findings' in answer ? answer.findings : [];
  return findings.flatMap(({ verdict, line, reason }) =>
    verdict === 'fails' && line ? { path: drafts.claimsPath, line, message: `It fails: ${reason}.` } : [],
  );
}

/** Offers back each edit that was made before its file changed. */
export function SetAsideEdits({ workspace }: { workspace: Workspace }): VNode[] {
  const { drafts } = workspace;
  const orphans = drafts.orphans.map(([path, text]) => (
    <div key={path} class="set-aside buttons">
      <p class="break">You edited {fileNameOf(path)} in this page, and the machine no longer uses it.</p>
      <Button text="Download it" onClick={() => download(fileNameOf(path), text)} />
      <Button text="Discard it" onClick={() => workspace.edit(() => drafts.discardOrphan(path))} />
    </div>
  ));
  const setAside = drafts.paths
    .filter((path) => drafts.hasSetAside(path))
    .map((path) => (
      <div key={path} class="set-aside buttons">
        <p class="break">An edit of {fileNameOf(path)} that you made in this page has been set aside.</p>
        <Button text="Bring it back" onClick={() => workspace.edit(() => drafts.restore(path))} />
        <Button text="Discard it" onClick={() => workspace.edit(() => drafts.discard(path))} />
      </div>
    ));
  return [...setAside, ...orphans];
}

/** The machine's files and its claims, in an editor. */
export function SourcePanel({ workspace, isOpen }: { workspace: Workspace; isOpen: boolean }): VNode {
  const { drafts } = workspace;
  const { paths } = drafts;
  const [places, setPlaces] = useState<readonly SourcePlace[]>([{ path: paths[0] ?? '' }]);
  const place = places.findLast(({ path }) => paths.includes(path)) ?? { path: drafts.claimsPath };
  const shown = place.path;
  const goTo = (next: SourcePlace): void =>
    setPlaces([...places.filter(({ path }) => path !== next.path), next]);
  const fault = firstFaultOf(workspace);
  const faults = [...(fault ? [fault] : []), ...failedClaimsOf(workspace)];

  const checkByKey = (event: KeyboardEvent): void => {
    if (event.key !== 'Enter' || !(event.ctrlKey || event.metaKey)) return;
    event.preventDefault();
    workspace.check();
  };
  return (
    <section id="source" aria-label="Source and claims" hidden={!isOpen} onKeyDown={checkByKey}>
      <div class="row">
        <div id="files">
          {paths.map((path) => (
            <Button
              key={path}
              text={fileNameOf(path) + (drafts.isEdited(path) ? ' •' : '')}
              title={path}
              aria-pressed={path === shown}
              onClick={() => goTo({ path })}
            />
          ))}
        </div>
        <Button
          text="Download"
          id="download"
          onClick={() => download(fileNameOf(shown), drafts.textOf(shown))}
        />
        <Button
          text="Revert"
          id="revert"
          disabled={!drafts.isEdited(shown)}
          onClick={() => {
            workspace.edit(() => drafts.write(shown, drafts.originalOf(shown)));
            goTo({ path: shown });
          }}
        />
      </div>
      {paths
        .filter((path) => path === shown || places.some((one) => one.path === path))
        .map((path) => (
          <Editor
            key={path}
            path={path}
            text={drafts.textOf(path)}
            isShown={path === shown}
            faults={faults.filter((one) => one.path === path)}
            place={isOpen && path === shown ? place : undefined}
            onText={(text) => workspace.edit(() => drafts.write(path, text))}
          />
        ))}
      {isOpen && <SetAsideEdits workspace={workspace} />}
      <div role="alert">
        {fault && (
          <Button
            text={textOfFault(fault)}
            id="source-fault"
            class="fault"
            onClick={() => goTo({ path: fault.path ?? shown, line: fault.line })}
          />
        )}
      </div>
      <Findings workspace={workspace} />
    </section>
  );
}
