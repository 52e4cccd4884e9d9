import { startPage } from '../../../statechart/page/start.js';
import { GamePage } from './page.js';

startPage({ title: 'Hangman', Page: GamePage });
