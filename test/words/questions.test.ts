import { describe, expect, test } from 'vitest';
import { readWordList } from '../../src/app/library/words.js';
import { formatEntry } from '../../src/game/notation.js';
import { ambiguityOf } from '../../src/io/files/bank/ambiguity.js';
import { wayAsFlags } from '../../src/view/read-flags.js';
import { sandbox } from '../support/command.js';

const read = (text, options) => readWordList(text, options).entries.map(formatEntry).join(' / ');

const ALTERNATE = { separator: 'alternate' };
const BLANK = { separator: '\n\n' };

/** Each has the answer that its question must offer, and what that reads. */
const UNCLEAR = [
  [
    'house\nkoti\nwater\nvesi\nhorse\nhevonen\nbread\nruoka',
    ALTERNATE,
    'house (koti) / water (vesi) / horse (hevonen) / bread (ruoka)',
  ],
  [
    'Word list\nдом\nHaus\nвода\nWasser\nконь\nPferd',
    { ...ALTERNATE, column: '2' },
    'Haus (дом) / Wasser (вода) / Pferd (конь)',
  ],
  [
    'hen\nit clucks, and lays\n\n[Big]\n\ncow\nit gives milk\nox\nit pulls carts',
    ALTERNATE,
    'hen (it clucks, and lays) / [Big] cow (it gives milk) / [Big] ox (it pulls carts)',
  ],
  [
    'hen\nIt lays eggs.\nIt is brown.\n\ncow\nIt gives milk.',
    BLANK,
    'hen (It lays eggs. It is brown.) / cow (It gives milk.)',
  ],
  [
    'Farm\nhen\ncow\n\nSea\ncod\neel\nray',
    { ...BLANK, column: 'rows' },
    '[Farm] hen / [Farm] cow / [Sea] cod / [Sea] eel / [Sea] ray',
  ],
  ['ant\nbee\ncow:\ndog', { column: 'all' }, 'ant / bee / cow: / dog'],
  ['ant\nbee\nbig:\ncow', { column: 'headings' }, 'ant / bee / [big] cow'],
  ['vastaus;answer\ntalo;house\nkissa;cat', { column: '1' }, 'vastaus (answer) / talo (house) / kissa (cat)'],
  ['sanasto;meaning\ntalo;house\nkissa;cat', { column: 'sanasto' }, 'talo (house) / kissa (cat)'],
  ['Deutsch;German\nHaus;house\nKuh;cow', { column: '1' }, 'Deutsch (German) / Haus (house) / Kuh (cow)'],
  ['it lays eggs|hen\nit gives milk|cow', { column: '2' }, 'hen (it lays eggs) / cow (it gives milk)'],
  ['[{"vihje": "it lays eggs", "sana": "hen"}]', { column: 'sana' }, 'hen (it lays eggs)'],
  [
    'der Hund;Mein Hund bellt laut.;dog\n(to) walk;We walk to school.;gehen',
    { column: '1', clueColumn: '3' },
    'der Hund (dog) / "(to) walk" (gehen)',
  ],
  [
    'sol\tsun, as in el sol\t日\nmar\tsea, as in el mar\t\npan\tbread\t麦',
    { column: '1', clueColumn: '2' },
    'sol (sun, as in el sol) / mar (sea, as in el mar) / pan (bread)',
  ],
  [
    'hen\t/hɛn/\tit lays eggs\ncow\t/kaʊ/\tit gives milk',
    { column: '1', clueColumn: '3' },
    'hen (it lays eggs) / cow (it gives milk)',
  ],
  [
    '#separator:tab\nrain\tThe <b>rain</b> fell.\tRegen\nsun\tThe sun rose.\tSonne',
    { column: '1', clueColumn: '3' },
    'rain (Regen) / sun (Sonne)',
  ],
];

describe.each(UNCLEAR)('%j', (text, way, expected) => {
  test('is refused with the option that settles it', () =>
    expect(() => read(text)).toThrow(wayAsFlags(way).join(' ')));

  test('offers that answer to a terminal', async () => {
    const { ways } = await ambiguityOf({ path: sandbox({ 'l.txt': text }).path('l.txt') });
    expect(ways.map((offer) => offer.way)).toContainEqual(way);
  });

  test('is read by it', () => {
    for (const lineEnd of ['\n', '\r\n']) expect(read(text.replaceAll('\n', lineEnd), way)).toBe(expected);
  });
});

test('one possible heading far down a list is asked about by its line', async () => {
  const text = `${Array.from({ length: 1000 }, (_, at) => `w${at}`).join('\n')}\nyak:\nzebu`;
  expect(() => read(text)).toThrow('Line 1001, "yak:", could be a heading or an entry.');
  const { ways } = await ambiguityOf({ path: sandbox({ 'l.txt': text }).path('l.txt') });
  expect(ways.map(({ sample }) => sample)).toEqual(['[yak] zebu', 'yak:, zebu']);
});

test('a word with no line left for its clue is kept', () =>
  expect(read('house\nkoti\nwater', ALTERNATE)).toBe('house (koti) / water'));

test.each([
  ['hen\ncow\npig\n\ncod\neel\nray\n\nowl\njay', 'hen / cow / pig / cod / eel / ray / owl / jay'],
  ['år\nhus\nö\nbil\nsol\nbåt', 'år / hus / ö / bil / sol / båt'],
  ['Pets:\ncat\ndog', '[Pets] cat / [Pets] dog'],
  ['cat\ndog\n\nharder:\nlynx', 'cat / dog / [harder] lynx'],
  ['cat\ndog\nHarder:\nlynx', 'cat / dog / [Harder] lynx'],
  ['cat: purrs\ndog:\nhen: clucks', 'cat (purrs) / dog / hen (clucks)'],
  ['animal;Clue\nhen;clucks\ncow;moos', 'hen (clucks) / cow (moos)'],
  ['word;gloss\nhen;Huhn\ncow;Kuh', 'hen (Huhn) / cow (Kuh)'],
])('%j is no question', (text, expected) => expect(read(text)).toBe(expected));
