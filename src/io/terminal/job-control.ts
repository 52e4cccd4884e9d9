import { stdout } from '../../statechart/node/output.js';
import { lacksUnicode } from './colour.js';
import { KEY } from './keyboard.js';
import { Terminal, type TerminalSetup } from './terminal.js';

/** Opens the driver on this process's own terminal, which it gives back to the shell on Ctrl-Z. */
export function openTerminal(
  setup: Pick<TerminalSetup, 'display' | 'trace' | 'pinnedNote' | 'suggest' | 'clock'>,
): Terminal {
  const onStopSignal = (): void => terminal.press(KEY.suspend);
  const terminal: Terminal = new Terminal({
    ...setup,
    input: process.stdin,
    output: stdout() as NodeJS.WriteStream,
    isAscii: lacksUnicode(process.env),
    interrupt: () => process.exit(130),
    suspend: () => {
      if (process.platform === 'win32') return;
      terminal.screen.close();
      process.off('SIGTSTP', onStopSignal);
      // The whole group stops, as it would under npm.
      process.kill(0, 'SIGTSTP');
      process.on('SIGTSTP', onStopSignal);
      terminal.screen.open();
    },
  });
  process.on('SIGTSTP', onStopSignal);
  process.on('SIGCONT', () => {
    terminal.screen.open();
    terminal.press(KEY.redraw);
  });
  return terminal;
}
