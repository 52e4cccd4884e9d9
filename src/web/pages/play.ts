import { byId, pageData } from '../dom.js';
import { machineNames, startMachine } from '../foreign/start.js';
import { type GameSetup, hangmanProgram } from '../game/program.js';
import { Player } from '../run/player.js';

const setup = pageData<GameSetup & { key: string }>();
const example = machineNames().find((name) => location.hash === `#${name}`);

const picker = byId<HTMLSelectElement>('machines');
picker.append(
  new Option('Hangman', ''),
  ...machineNames().map((name) => new Option(`Example: ${name}`, name)),
);
picker.value = example ?? '';
picker.hidden = false;
// Each machine has a page load of its own, and finds its run where it left it.
picker.addEventListener('change', () => location.assign(`#${picker.value}`));
addEventListener('hashchange', () => location.reload());

if (example) startMachine(setup.key, example);
else new Player(setup.key, (commands) => hangmanProgram(setup, commands));
