import type { WayToRead } from '../game/problem.js';
import type { Settings } from './settings.js';

/** Text events carry what was typed, untouched: judging it is the machine's job. */
export type GameEvent =
  | { type: 'GUESS'; text: string; isWhole?: boolean }
  | { type: 'ANSWER'; text: string }
  | { type: 'PICK'; settings: Partial<Settings> }
  /** `isReview` asks for only the words that are due. The REVIEW event, by contrast, looks back at a round. */
  | { type: 'PRACTISE'; isReview: boolean }
  | { type: 'HELP'; prompt: string; isMenu?: boolean }
  | { type: 'LIST'; turn: -1 | 0 | 1 }
  | { type: 'PLAY' | 'RESUME' | 'DAILY' | 'REVERSE' | 'FRIEND' }
  | { type: 'CHOOSE_RULES' | 'CHOOSE_CATEGORY' | 'CHOOSE_DIFFICULTY' }
  | {
      type:
        | 'SHOW_STATS'
        | 'CHOOSE_SETTINGS'
        | 'CHOOSE_TIMER'
        | 'CHOOSE_LANGUAGE'
        | 'CHOOSE_PICTURE'
        | 'CHOOSE_PLAYER';
    }
  | { type: 'EDIT_WORDS' | 'ADD' | 'SEARCH' | 'UNDO' | 'SWITCH' }
  | { type: 'REMOVE' | 'RETRY'; isPasted?: boolean }
  | { type: 'READ_AS'; way: WayToRead }
  | {
      type: 'HINT' | 'REVIEW' | 'SAY' | 'GIVE_UP' | 'BACK' | 'QUIT' | 'UNKNOWN_CHOICE' | 'LINE_TOO_LONG';
    };

/** The machine emits this for each win and loss. Listen with `actor.on('roundEnded', listener)`. */
export interface RoundEnded {
  readonly type: 'roundEnded';
  readonly outcome: 'won' | 'lost';
  readonly word: string;
}
