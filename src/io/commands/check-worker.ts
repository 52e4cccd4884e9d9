import { hangmanUnderTest } from '../../app/scenario/under-test.js';
import { serveMachine } from '../../statechart/node/machine/serve.js';

serveMachine(hangmanUnderTest());
