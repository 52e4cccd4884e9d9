import { createPorts } from '../../src/app/ports/real.js';
import { fileStore } from '../../src/io/files/bank/store.js';

/** The same ports on this thread, which has the dictionary ready. The built command has the real thread. */
export const threadPorts = ({ file, setup }, onNote) => createPorts(fileStore(file, onNote), setup);
