import dictionary from '#dictionary';
import { hasLetter } from '../../game/letters/letters.js';

// Every guess about a plain layout is put in these terms, rather than in numbers of its own.

type Quantifier = <Item>(items: readonly Item[], test: (item: Item, at: number) => unknown) => boolean;
const atLeast =
  (share: number): Quantifier =>
  (items, test) =>
    items.length > 0 && items.filter(test).length >= items.length * share;

export const any: Quantifier = (items, test) => items.some(test);
export const some = atLeast(0.3);
export const most = atLeast(0.5);
export const NEARLY_ALL = 0.8;
export const nearlyAll = atLeast(NEARLY_ALL);

export const wordCount = (text = ''): number => text.split(/\s+/).filter(hasLetter).length;
export const isPhrase = (text = ''): boolean => wordCount(text) >= 3;

export function caseOf(text: string): 'upper' | 'capital' | 'lower' {
  const [first = ''] = /\p{L}/u.exec(text) ?? [];
  if (first === first.toLowerCase()) return 'lower';
  return text.length > 1 && text === text.toUpperCase() ? 'upper' : 'capital';
}

const isLatin = (text: string): boolean => /\p{sc=Latin}/u.test(text);
export const differInScript = (a = '', b = ''): boolean =>
  hasLetter(a) && hasLetter(b) && isLatin(a) !== isLatin(b);

let english: Set<string> | undefined;

function hasEnglish(text: string): boolean {
  // Many short English words are words of other languages too.
  english ??= new Set(dictionary.common.match(/.{4,}/g));
  return text.split(' ').some((word) => english?.has(word.toLowerCase()));
}

/** Whether one list has some trait far more often than the other. Short lists must differ very plainly. */
export function areUnlike(these: readonly string[], those: readonly string[]): boolean {
  const gap = (has: (text: string) => boolean): number =>
    Math.abs(these.filter(has).length / these.length - those.filter(has).length / those.length);
  const plain = Math.max(gap(isPhrase), gap(isLatin));
  const slight = Math.max(
    gap((text) => caseOf(text) === 'lower'),
    gap((text) => /[^ -~]/.test(text)),
    gap(hasEnglish),
  );
  return plain >= NEARLY_ALL || Math.max(plain, slight) >= Math.max(0.3, 2 / Math.sqrt(these.length));
}

const LEVEL = /^(easy|medium|normal|hard|expert|\D*\d+)$/i;
const PLURAL = /^(\S+ )?\S*[^su]s$/i;

/** Whether `these` all share an upper or capitalised case that most of `others` lack. */
export function areCasedApart(these: readonly string[], others: readonly string[]): boolean {
  const [style = 'lower', mixed] = new Set(these.filter(hasLetter).map(caseOf));
  return !mixed && style !== 'lower' && !most(others, (text) => caseOf(text) === style);
}

/** Whether `these` read like names of categories, being plurals or levels, while `others` do not. */
export const areCategories = (these: readonly string[], others: readonly string[]): boolean =>
  these.every((text) => !others.includes(text)) &&
  [LEVEL, PLURAL].some(
    (look) =>
      these.filter((text) => look.test(text)).length >= Math.max(2, these.length / 2) &&
      nearlyAll(others, (text) => !look.test(text)),
  );

export const areHeadings = (these: readonly string[], others: readonly string[]): boolean =>
  areCasedApart(these, others) || areCategories(these, others);
