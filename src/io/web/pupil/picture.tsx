import type { VNode } from 'preact';
import type { Art } from '../../../game/preferences.js';
import { progressOf } from '../../../view/art/small.js';
import type { RoundView } from '../../../view/parts/round-view.js';

const FRAME = ['M28 112V60', 'M28 60V10', 'M28 10h52M28 32l22-22', 'M80 10v14'];
const HEAD = 'M80 24a12 12 0 1 0 .01 0';
const LIMBS = ['M80 48v30', 'M80 55l-14 13', 'M80 55l14 13', 'M80 78l-11 20', 'M80 78l11 20'];
const CHEERING = ['M80 48v30', 'M80 57l-17-12', 'M80 57l17-12', 'M80 78l-11 20', 'M80 78l11 20'];
const EYES = 'M76 34v.1M84 34v.1';

const FACES: Record<RoundView['mood'], string> = {
  calm: `${EYES}M76 41h8`,
  worried: `${EYES}M76 42q4-4 8 0`,
  resigned: 'M74 34h3M83 34h3M76 41h8',
  lost: 'M74 32l3 3m0-3l-3 3M83 32l3 3m0-3l-3 3M76 42q4-3 8 0',
  freed: `${EYES}M75 39q5 6 10 0`,
};

const strokes = (paths: readonly string[]): VNode[] =>
  paths.map((path) => <path key={path} d={path} pathLength={1} />);

function Figure({ mood, parts, at }: { mood: RoundView['mood']; parts: number; at?: string }): VNode {
  return (
    <g class="figure" transform={at}>
      {strokes([HEAD, ...(mood === 'freed' ? CHEERING : LIMBS)].slice(0, Math.max(0, parts)))}
      {parts > 0 && <path class="face" d={FACES[mood]} />}
    </g>
  );
}

function gallows(lives: number, { missCount, mood }: RoundView): VNode {
  const { frame, figure } = progressOf(lives, missCount, FRAME.length);
  const isFreed = mood === 'freed';
  return (
    <>
      <g class="wood">{strokes(FRAME.slice(0, isFreed ? undefined : frame))}</g>
      <Figure mood={mood} parts={isFreed ? 6 : figure} at={isFreed ? 'translate(0 13)' : ''} />
    </>
  );
}

/** A balloon for each life, in a fan. The figure sinks as they go. */
function balloons(lives: number, { missCount, mood }: RoundView): VNode {
  const size = Math.min(8, 3 + 36 / lives);
  const bunch = Array.from({ length: lives - missCount }, (_, at) => {
    const angle = (((at * 0.618 + 0.5) % 1) - 0.5) * 2.3;
    const reach = at % 2 ? 28 : 36;
    const [x, y] = [60 + reach * Math.sin(angle) * 1.25, 50 - reach * Math.cos(angle)];
    return (
      <g key={at} class="balloon" style={{ '--hue': (at * 67) % 360 }}>
        <line x1={60} y1={56} x2={x} y2={y} />
        <ellipse cx={x} cy={y} rx={size} ry={size * 1.2} />
      </g>
    );
  });
  return (
    <g class="floating" style={{ translate: `0 ${(14 * missCount) / lives}px` }}>
      {bunch}
      {missCount < lives && <path class="arm" d="M60 56l4 14" />}
      <Figure mood={mood === 'lost' ? 'calm' : mood} parts={6} at="translate(25 35) scale(.63)" />
    </g>
  );
}

/** The lives are also given in words, so a screen reader skips this. */
export function Picture({ art, roundView }: { art: Art; roundView: RoundView }): VNode | null {
  if (art === 'none' || roundView.lives === null) return null;
  return (
    <div id="picture" class={roundView.mood}>
      <svg viewBox="0 0 120 120" aria-hidden="true">
        <path class="ground" d="M8 113h104" />
        {{ gallows, balloons }[art](roundView.lives, roundView)}
      </svg>
    </div>
  );
}
