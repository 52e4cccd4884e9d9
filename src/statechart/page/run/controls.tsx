import type { ComponentChildren, TargetedEvent, VNode } from 'preact';
import { useRef } from 'preact/hooks';
import { durationText } from '../../duration.js';
import { Button } from '../button.js';
import type { RunController } from './controller.js';

interface RunButtonsProps {
  readonly controller: RunController;
  onRestart(): void;
  /** Other ways to start. */
  readonly children?: ComponentChildren;
}

export function RunButtons({ controller, onRestart, children }: RunButtonsProps): VNode {
  const picker = useRef<HTMLInputElement>(null);
  const open = ({ currentTarget }: TargetedEvent<HTMLInputElement>): void => {
    const [file] = currentTarget.files ?? [];
    if (file) controller.open(file);
    currentTarget.value = '';
  };
  return (
    <div class="buttons">
      <Button text="Start over" id="restart" onClick={onRestart} />
      {children}
      <Button
        text="Earlier run"
        id="undo"
        disabled={!controller.hasEarlierRun}
        onClick={() => controller.undo()}
      />
      <Button text="Save" id="save" aria-label="Save scenario" onClick={() => controller.save()} />
      <Button text="Open" id="open" aria-label="Open scenario" onClick={() => picker.current?.click()} />
      <input type="file" id="file" accept=".scenario,.txt" hidden ref={picker} onChange={open} />
    </div>
  );
}

/** The clock's buttons, which appear once the run has set a timer. */
export function Clock({
  controller,
  onLine,
}: {
  controller: RunController;
  onLine(line: string): void;
}): VNode | null {
  const { frames, index } = controller;
  const frame = frames[index];
  if (!frame || frames.every(({ pending }) => pending.length === 0)) return null;
  const [next] = frame.pending.map((ms) => durationText(ms));
  return (
    <div id="clock" class="buttons">
      <h2>
        Clock <b id="now">{frame.now / 1000} s</b>
      </h2>
      <Button text="+1s" class="repeats" onClick={() => onLine('wait 1s')} />
      <Button
        text={next ? `Wait ${next}` : 'No timer'}
        id="next-timer"
        disabled={!next}
        onClick={() => onLine(`wait ${next}`)}
      />
    </div>
  );
}
