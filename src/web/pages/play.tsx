import { render } from 'preact';
import { machineNames, startMachine } from '../foreign/start.js';
import { GamePage } from '../game/page.js';
import { type GamePageData, HangmanProgram } from '../game/program.js';
import { pageData, root } from '../page-data.js';

const example = machineNames.find((name) => location.hash === `#${name}`);
const brand = (
  <>
    <h1>Hangman</h1>
    <select
      id="machines"
      aria-label="Machine"
      onChange={({ currentTarget }) => location.assign(`#${currentTarget.value}`)}
    >
      <option value="">Hangman</option>
      {machineNames.map((name) => (
        <option value={name} selected={name === example}>
          Example: {name}
        </option>
      ))}
    </select>
  </>
);
// Each machine has a page load of its own, and finds its run where it left it.
addEventListener('hashchange', () => location.reload());

if (example) startMachine(example, brand);
else render(<GamePage program={new HangmanProgram(pageData<GamePageData>())} brand={brand} />, root);
