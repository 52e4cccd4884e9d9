import { SaxesParser } from 'saxes';
import { ProblemError } from '../../../game/problem.js';
import { excerpt } from '../../../game/text.js';
import { chosenColumns } from '../../chosen-columns.js';
import type { Collector } from '../../collector.js';
import type { ListReader } from '../../layout.js';
import { checkLimits } from '../../limits.js';
import { languageNamed } from '../columns.js';
import type { Source } from '../source.js';

type Card = { line: number; texts: string[]; comments: string[]; lessons: string[] };

/** Versions 1 and 2, as a stream. An element means something only at its own path, so nested text is left out. */
function readKvtml(text: string, chosen: ReturnType<typeof chosenColumns>, into: Collector): void {
  const [column = Number(chosen.clue === 0), ...more] = chosen.parts;
  const parser = new SaxesParser();
  const open: { path: string; text: string; attributes: Record<string, string> }[] = [];
  const cards = new Map<string, Card>();
  const lessonNames = new Map<string, string>();
  const locales: string[] = [];
  let title = '';
  let lesson = '';
  let side = 0;
  let card: Card = { line: 0, texts: [], comments: [], lessons: [] };

  parser.on('error', ({ message }) => {
    if (message.includes('undefined entity')) return;
    const detail = excerpt(message.replace(/^[\d:]+ /, ''), 100);
    throw new ProblemError({ code: 'broken', facts: { format: 'XML', line: parser.line, detail } });
  });
  parser.on('opentag', ({ name, attributes }) => {
    const path = open.length < 2 ? (open[0] ? name : '') : `${open.at(-1)?.path}/${name}`;
    checkLimits(cards.size * 3, open.push({ path, text: '', attributes }));
    if (path === '') title = attributes.title ?? '';
    if (path === 'entries/entry/translation') side = Number(attributes.id ?? side + 1);
    if (path !== 'e' && path !== 'entries/entry') return;
    card = {
      line: parser.line,
      texts: [],
      comments: [],
      lessons: [lessonNames.get(attributes.m ?? '') ?? []].flat(),
    };
    side = -1;
    cards.set(attributes.id && !cards.has(attributes.id) ? attributes.id : `-${cards.size}`, card);
  });
  const addText = (part: string): void => {
    const element = open.at(-1);
    if (element) element.text += part;
  };
  parser.on('text', addText);
  parser.on('cdata', addText);
  parser.on('closetag', () => {
    const { path = '', text: value = '', attributes = {} } = open.pop() ?? {};
    if (path === 'information/title') title = value;
    else if (path === 'identifiers/identifier/locale') locales.push(value);
    else if (path === 'entries/entry/translation/text') card.texts[side] = value;
    else if (path === 'entries/entry/translation/comment') card.comments[side] = value;
    else if (/^lessons\/.*container\/name$/.test(path)) lesson = value;
    else if (/^lessons\/.*container\/entry$/.test(path)) cards.get(attributes.id ?? '')?.lessons.push(lesson);
    else if (path === 'lesson/desc') lessonNames.set(attributes.no ?? '', value);
    else if (path === 'e/o' || path === 'e/t') locales[card.texts.push(value) - 1] ??= attributes.l ?? '';
  });
  parser.write(text.trimStart()).close();

  if (locales[column]?.trim()) into.setLanguage(languageNamed(locales[column]) ?? locales[column]);
  const hasLessons = new Set([...cards.values()].flatMap(({ lessons }) => lessons)).size > 1;
  for (const { line, texts, comments, lessons } of cards.values()) {
    if (!texts.some(Boolean)) continue;
    const word = [column, ...more].map((at) => texts[at] ?? '').join(' ');
    const clue = chosen.clue < 0 ? comments[column] || texts[column === 0 ? 1 : 0] : texts[chosen.clue];
    const categories = [title || [], hasLessons ? lessons : []].flat();
    for (const category of categories[0] ? categories : [null]) into.add(line, word, clue, category);
  }
}

export function kvtml({ text, options }: Source): ListReader | null {
  if (!/^\s*<(\?xml|!doctype|!--|kvtml|html|(?![biu]>|li>|[uo]l>|p>|h\d>)\w+[^<>]*>\s*<)/i.test(text))
    return null;
  if (!text.slice(0, 4096).includes('<kvtml'))
    throw new ProblemError({ code: 'not-a-list', facts: { kind: 'markup' } });
  const chosen = chosenColumns(options, ['first language', 'second language', 'third language']);
  return { kind: 'kvtml', reason: 'it has a kvtml element', read: (into) => readKvtml(text, chosen, into) };
}
