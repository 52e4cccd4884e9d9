import { type Catalogue, en } from './en/index.js';

type Message = string | readonly string[] | ((...values: never[]) => string);
type SomeOf<Part> = Part extends Message ? Part : { [Key in keyof Part]?: SomeOf<Part[Key]> };

/** As much of the English catalogue as a language has put into its own words. */
export type Translation = SomeOf<Catalogue>;

const isTable = (part: unknown): part is Record<string, unknown> =>
  typeof part === 'object' && part !== null && !Array.isArray(part);

function merged(english: unknown, translated: unknown): unknown {
  if (!isTable(english) || !isTable(translated)) return translated ?? english;
  return Object.fromEntries(Object.keys(english).map((key) => [key, merged(english[key], translated[key])]));
}

/** A whole catalogue, with English in the translation's gaps. */
export const overEnglish = (translation: Translation): Catalogue => merged(en, translation) as Catalogue;
