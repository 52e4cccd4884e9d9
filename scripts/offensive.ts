import { cuss } from 'cuss';

/** `cuss` rates a word 0 when it is rarely meant badly ("angry"), 1 when it may be, and 2 when it surely is. */
export function isListed(word: string, leastRating: 0 | 1 | 2): boolean {
  const singulars = [
    word.replace(/s$/, ''),
    word.replace(/(?<=[sxzo]|[cs]h)es$/, ''),
    word.replace(/ies$/, 'y'),
    word.replace(/men$/, 'man'),
  ];
  return [word, ...singulars].some((form) => Object.hasOwn(cuss, form) && (cuss[form] ?? 0) >= leastRating);
}
