import { pageData } from '../dom.js';
import { machineNames, startMachine } from '../foreign/start.js';

startMachine(pageData<{ key: string }>().key, machineNames()[0] ?? '');
