import { en as englishRule } from 'make-plural/cardinals';
import { pluralsBy } from '../wording.js';

const plural = pluralsBy(englishRule);

/** What only the pupil's page says. */
export const page = {
  name: 'What is your name?',
  start: 'Start',
  menu: 'Menu',
  letters: 'Letters',
  hit: 'hit',
  miss: 'miss',
  wholeWord: 'The whole word',
  guess: 'Guess',
  hint: 'Hint',
  giveUp: 'Give up',
  next: 'Next word',
  practise: 'Practise',
  goOn: 'Go on',
  review: plural({ one: 'Review # word', other: 'Review # words' }),
  handIn: 'Hand in',
  handedIn: 'It is among the downloads. Send it to your teacher.',
  load: 'Load my file',
  loaded: plural({ one: 'Loaded # round.', other: 'Loaded # rounds.' }),
  notOnePupil: 'It is not the file of one pupil with a name.',
  otherPupil: 'Change pupil',
  noStorage: 'This browser will not keep your work. Hand in before you close the page.',
  close: 'Close',
  licences: 'Licences',
  holds: plural({ one: 'Your file holds # round.', other: 'Your file holds # rounds.' }),
  safeCopy: 'It is the safe copy, since a browser may forget your work.',
  nothingToHandIn: 'There is nothing to hand in until you have finished a word.',
  remove: (name: string): string => `Remove ${name} from this list`,
};
