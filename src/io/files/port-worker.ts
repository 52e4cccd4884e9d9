import { parentPort, workerData } from 'node:worker_threads';
import { createPorts } from '../../app/ports/real.js';
import { reasonOf } from '../../game/problem.js';
import type { PortName } from '../../machines/ports.js';
import { fileStore } from './bank-store.js';
import type { Reply, ThreadSetup } from './port-thread.js';

const { file, setup }: ThreadSetup = workerData;
const reply = (message: Reply): void => parentPort?.postMessage(message);
const ports = createPorts(
  fileStore(file, (note) => reply({ note })),
  setup,
);

parentPort?.on('message', ({ id, name, input }: { id: number; name: PortName; input: never }) =>
  ports[name](input).then(
    (output) => reply({ id, output }),
    (error: unknown) => reply({ id, reason: reasonOf(error) }),
  ),
);
