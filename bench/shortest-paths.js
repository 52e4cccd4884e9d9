// The baseline of the search: XState's own, on the same machine.
import { getShortestPaths } from 'xstate/graph';
import { hundredThousand } from './machines.js';

console.log(getShortestPaths(hundredThousand).length);
