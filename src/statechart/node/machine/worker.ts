import { serveMachine } from './serve.js';

serveMachine();
