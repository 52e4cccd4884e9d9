import { isInflected } from './inflections.js';

/** What `cuss` lets by, but a teacher would not want on the board: sex, drink, prejudice, insults and worse. */
const AWKWARD = `
  abort abusive affair alcohol alcoholic atrocity beer bigot bigotry bloody buss bust cider coke
  contraception corpse deaf demented derange divorce duff dummy extremist fascist freak fundamentalist
  genocide handicap hang hangover homosexuality hung idiotic illiterate infantile insane intimate jerk
  lager lover lunatic lust madness mental mentally moan naughty obscene oriental pant perverse pregnancy
  pregnant rabid racism rubber scotch sexist sexuality slag smoker sordid strip stupidity suicidal
  terrorism thrust tobacco ugly wine`;

/** What the word list counts as common, but few would think of: jargon, relics, names and stray forms. */
const ODD = `
  analyses appalled ashcan assort axes baud billfold cant circa clothe concatenate congest datum destine
  ergo extant fiver french fulfilled fulfilling graffito impend indirection infelicity insofar inter lain
  leach matrices misguide opus orientate overprice pended pends physic previewer rend roman smith
  sophisticate swum thee thieve thou tripos underlain vend wive wont`;

const LEFT_OUT = new Set(`${AWKWARD} ${ODD}`.trim().split(/\s+/));

export const isAwkward = (word: string): boolean => AWKWARD.split(/\s+/).includes(word);

/** Whether a common word is fit to deal. `known` holds the words that it might be a form of. */
export function isFamiliar(word: string, known: ReadonlySet<string>): boolean {
  return !LEFT_OUT.has(word) && !isInflected(word, known);
}
