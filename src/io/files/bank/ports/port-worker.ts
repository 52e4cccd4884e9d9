import { parentPort, workerData } from 'node:worker_threads';
import { type BirpcReturn, createBirpc } from 'birpc';
import { createPorts } from '../../../../app/ports/real.js';
import type { BankPorts } from '../../../../app/ports/record.js';
import { ProblemError } from '../../../../game/problem.js';
import { fileStore } from '../store.js';
import type { NoteListener, PortWorkerData } from './port-thread.js';

const { file, setup }: PortWorkerData = workerData;
const store = fileStore(file, (note) => rpc.onNote.asEvent(note));

const rpc: BirpcReturn<NoteListener, BankPorts> = createBirpc(createPorts(store, setup), {
  post: (data) => parentPort?.postMessage(data),
  on: (hear) => parentPort?.on('message', hear),
  // An error loses its class and its fields between threads, so the plain problem is thrown instead.
  resolver: (_name, port) => async (input) => {
    try {
      return await port(input);
    } catch (error) {
      throw error instanceof ProblemError ? error.problem : error;
    }
  },
});
