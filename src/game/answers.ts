// An entry as teachers write it stands for several answers: "(to) run", "big/large", "colo(u)r".

/** The articles of every language, since many lists name no language. A verb's "to" is treated as one. */
const ARTICLES =
  'the|an?|to|der|die|das|eine?|el|las?|los|les?|une?|una|il|lo|gli|de|het|een|en|ett|att|os?|as|uma?';
const ARTICLE = new RegExp(`^(?:(?:${ARTICLES})(?: |$)|l['’])|, (?:${ARTICLES})$`, 'i');

/** What may be left out: a bracket, or the plural's ending in "der Hund, -e". */
const ASIDE = /\(([^()]*)\)|\[([^[\]]*)\]|, ?[-¨]\S*$/;

/** A second form that is given by its ending alone, as in "Lehrer/-in" and "bueno/a". */
const ENDING = /(\p{L}{4,})\/(?:-(\p{L}+)|(in|innen|as?|es?|[lnstv]e|ère|euse|t?rice)(?!\p{L}))/u;

/** Each bracket or slash multiplies the answers. No real entry has this many. */
const MOST_ANSWERS = 256;

/**
 * Expands the first bracket or slash. In "der/die Deutsche" the slash parts words, and in "a lot/much"
 * phrases.
 */
function choicesIn(text: string): string[] {
  if (ASIDE.test(text)) return [text.replace(ASIDE, ''), text.replace(ASIDE, '$1$2')];
  const [both, first = '', marked, usual] = ENDING.exec(text) ?? [];
  const ending = marked ?? usual ?? '';
  // The entry does not say how many letters the ending replaces, so each number is tried.
  const forms = [0, 1, 2, 3, 4]
    .slice(0, ending.length + 1)
    .map((cut) => first.slice(0, first.length - cut) + ending);
  if (both) return [first, ...forms].map((form) => text.replace(both, form));
  const words = text.match(/[^ /]+(?:\/[^ /]+)+/)?.[0];
  const inPlace = words?.split('/').map((word) => text.replace(words, () => word)) ?? [];
  return text.includes('/') ? [...text.split('/'), ...inPlace] : [];
}

/** Every right answer for an entry. For a phrase, an article alone does not count. */
export function answersTo(word: string): string[] {
  const answers = new Set([word]);
  for (const answer of answers)
    for (const choice of answers.size < MOST_ANSWERS ? choicesIn(answer) : []) answers.add(choice.trim());
  const isPhrase = /[^ /] [^ /]/.test(word);
  return [...answers].filter((answer) => !isPhrase || withoutArticle(answer) !== '');
}

export const withoutArticle = (answer: string): string => answer.replace(ARTICLE, '');
