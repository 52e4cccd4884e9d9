// The baseline for --json: the built machine in a bare actor, with no parsing, no record and no output.
import { createActor, fromPromise, waitFor } from 'xstate';
import { hangmanMachine, ruleSets } from '../dist/index.js';

const [word, keys, count] = process.argv.slice(2);
const deal = fromPromise(async () => ({ entry: { word, clue: null, category: null }, language: 'en' }));
const settings = { rules: ruleSets[0], lives: null };
const actor = createActor(hangmanMachine.provide({ actors: { deal } }), {
  input: { start: 'play', settings },
}).start();

for (let at = 0; at < Number(count); at++) {
  if (actor.getSnapshot().hasTag('busy')) await waitFor(actor, (snapshot) => !snapshot.hasTag('busy'));
  actor.send({
    type: actor.getSnapshot().matches('playAgain') ? 'ANSWER' : 'GUESS',
    text: keys[at % keys.length],
  });
}
console.log(actor.getSnapshot().context.score.won);
