// The baseline of the search: XState's own, on the machine that the argument names.
import { getShortestPaths } from 'xstate/graph';

const { [process.argv[2]]: machine } = await import('./machines.js');

console.log(getShortestPaths(machine).length);
