import { hangmanSubject } from '../../app/scenario/subject.js';
import { serveMachine } from '../../statechart/node/machine/serve.js';

serveMachine(hangmanSubject());
