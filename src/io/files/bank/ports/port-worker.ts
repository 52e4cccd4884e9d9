import { parentPort, workerData } from 'node:worker_threads';
import { createPorts } from '../../../../app/ports/real.js';
import type { BankPorts } from '../../../../app/ports/record.js';
import { reasonOf } from '../../../../game/problem.js';
import { fileStore } from '../store.js';
import type { Reply, ThreadSetup } from './port-thread.js';

const { file, setup }: ThreadSetup = workerData;
const reply = (message: Reply): void => parentPort?.postMessage(message);
const ports = createPorts(
  fileStore(file, (note) => reply({ note })),
  setup,
);

parentPort?.on('message', ({ id, name, input }: { id: number; name: keyof BankPorts; input: never }) =>
  ports[name](input).then(
    (output: unknown) => reply({ id, output }),
    (error: unknown) => reply({ id, reason: reasonOf(error) }),
  ),
);
