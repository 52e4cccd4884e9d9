/** A finished round, as a record holds it. */
export function played(id, fields = {}) {
  const { day = '2020-03-01', ...rest } = fields;
  return {
    ...{
      id,
      dealt: `${day}T09:00:00+00:00`,
      daily: null,
      word: 'ox',
      clue: null,
      category: null,
      lang: 'en',
    },
    ...{ rules: 'classic', lives: 6, timer: null, moves: ['o', 'x'], hints: [] },
    ...{ ended: `${day}T09:01:00+00:00`, outcome: 'won', misses: 0, ...rest },
  };
}

/** A round in play. */
export function begun(id, fields = {}) {
  const {
    ended: _ended,
    outcome: _outcome,
    misses: _misses,
    ...round
  } = played(id, { moves: ['o'], ...fields });
  return round;
}

export const recordOf = (player, ...rounds) =>
  [
    '# format: hangman-record 1',
    ...(player === null ? [] : [`# player: ${player}`]),
    ...rounds.map((round) => JSON.stringify(round)),
    '',
  ].join('\n');
