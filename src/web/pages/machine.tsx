import { machineNames, startMachine } from '../foreign/start.js';

const [name = ''] = machineNames;
startMachine(name, <h1>{name}</h1>);
