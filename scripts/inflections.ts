/** Words that only look like another word with an ending, or that have a life of their own. */
const OWN_WORDS = new Set(
  `building digest evening feed forest herring honest interest liver modest morning news number
  physics priest rest ring seed shed thing west wicked wing`.split(/\s+/),
);

/** The words that a stem may have been before an ending: hop(p)ed, hop(e)d, tr(i)ed, panic(k)ed. */
function spellingsOf(stem: string): string[] {
  return [stem, `${stem}e`, stem.replace(/(.)\1$/, '$1'), stem.replace(/i$/, 'y'), stem.replace(/ck$/, 'c')];
}

function basesBefore(ending: RegExp, word: string): string[] {
  return ending.test(word) ? spellingsOf(word.replace(ending, '')) : [];
}

/** Whether a word is another of the known words with -s, -ed, -ing, -er or -est. */
export function isInflected(word: string, known: ReadonlySet<string>): boolean {
  if (OWN_WORDS.has(word)) return false;
  const bases = [
    word.replace(/(?<!s)s$/, ''),
    word.replace(/ves$/, 'f'),
    word.replace(/ves$/, 'fe'),
    word.replace(/ying$/, 'ie'),
    word.replace(/men$/, 'man'),
    ...basesBefore(/(es|ed|ing|est)$/, word),
    // Only an adjective has an -est too, which tells "taller" from "teacher".
    ...(known.has(word.replace(/er$/, 'est')) ? basesBefore(/er$/, word) : []),
  ];
  return bases.some((base) => base !== word && base.length > 1 && known.has(base));
}
