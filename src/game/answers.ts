// An entry as teachers write it stands for several answers: "(to) run", "big/large", "colo(u)r".

/** Of any language, since many lists name none. A verb's "to" is left out just as often. */
const ARTICLES =
  'the|an?|to|der|die|das|eine?|el|las?|los|les?|une?|una|il|lo|gli|de|het|een|en|ett|att|os?|as|uma?';
const ARTICLE = new RegExp(`^(?:(?:${ARTICLES})(?: |$)|l['’])|, (?:${ARTICLES})$`, 'i');

const BRACKET = /\(([^()]*)\)|\[([^[\]]*)\]/;

/** Each bracket doubles the answers, and each slash does. No real entry has this many. */
const MOST_ANSWERS = 256;

/** What the first bracket or slash leaves open. In "der/die Deutsche" the slash parts words, and in "a lot/much" phrases. */
function choicesIn(text: string): string[] {
  if (BRACKET.test(text)) return [text.replace(BRACKET, ''), text.replace(BRACKET, '$1$2')];
  const words = text.match(/[^ /]+(?:\/[^ /]+)+/)?.[0];
  const inPlace = words?.split('/').map((word) => text.replace(words, () => word)) ?? [];
  return text.includes('/') ? [...text.split('/'), ...inPlace] : [];
}

/** All that is right for an entry. An article alone is not, and nor is an ending, as in "Lehrer/-in". */
export function answersTo(word: string): string[] {
  const answers = new Set([word]);
  for (const answer of answers)
    for (const choice of answers.size < MOST_ANSWERS ? choicesIn(answer) : []) answers.add(choice.trim());
  return [...answers].filter((answer) => answer === word || /^[^-]/.test(withoutArticle(answer)));
}

export const withoutArticle = (answer: string): string => answer.replace(ARTICLE, '');
