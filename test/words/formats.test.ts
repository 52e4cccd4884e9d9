import fc from 'fast-check';
import Papa from 'papaparse';
import { describe, expect, test } from 'vitest';
import { readWordList } from '../../src/app/library/words.js';
import { makeEntry } from '../../src/game/entry.js';
import { formatEntry } from '../../src/game/notation.js';

const read = (text, options) => readWordList(text, options).entries.map(formatEntry).join(' / ');
const csv = { fileName: 'list.csv' };

describe('CSV', () => {
  test('every cell comes back as it was written', () => {
    const cell = fc.string({ unit: fc.constantFrom(...'ab ,;"\n<>&_*|1.', '<b>', '&amp;'), maxLength: 12 });
    const rows = fc.array(fc.tuple(cell, cell), { minLength: 1 });
    fc.assert(
      fc.property(
        rows,
        fc.constantFrom(',', ';', '\t'),
        fc.constantFrom('\n', '\r\n'),
        (cells, delimiter, newline) => {
          const data = cells.map(([word, clue], at) => [`${word}w${at}`, `c${clue}`]);
          const text = Papa.unparse([['word', 'clue'], ...data], { delimiter, newline, quotes: true });
          expect(readWordList(text, csv).entries).toEqual(data.map((row) => makeEntry(...row)));
        },
      ),
      { numRuns: 1000 },
    );
  });

  test.each([
    [
      'hen,"lays\nan egg\na day"\ncow,"gives us\nher milk"',
      'hen (lays an egg a day) / cow (gives us her milk)',
    ],
    ['sep=;\nhen;clucks, pecks\ncow;moos, chews', 'hen (clucks, pecks) / cow (moos, chews)'],
    ['word,clue\n__main__,the <i> tag', '__main__ (the <i> tag)'],
  ])('%j needs no extension', (text, expected) => expect(read(text)).toBe(expected));

  test('a row that crosses from one stretch of a large file to the next is whole', () => {
    const rows = Array.from({ length: 20_000 }, (_, at) => `w${at},"one,\ntwo"`);
    const { entries, notes } = readWordList(`word,clue\n${rows.join('\n')}`, csv);
    expect([entries.filter(({ clue }) => clue === 'one, two').length, notes]).toEqual([20_000, []]);
  });

  test('an unclosed quote and an over-long cell are named by their lines, and cost no other row', () => {
    const list = readWordList(
      `word,clue\nhen,"a\nbird"\ncow,"moos\npig,${'x'.repeat(140_000)}\newe,bleats`,
      csv,
    );
    expect(list.entries.map(({ word }) => word)).toEqual(['hen', 'cow', 'ewe']);
    expect(list.notes).toEqual([expect.stringContaining('quote on line 4')]);
    expect(list.skipped.at(-1)).toMatchObject({ line: 5, reason: expect.stringContaining('limit') });
  });

  test.each([
    ['Spanish,English', 'es'],
    ['Deutsch;Englisch', 'de'],
    ['Tamil,English', 'ta'],
    ['suédois,français', 'sv'],
    ['Word (Polish),Meaning', 'pl'],
    ['Word,English', null],
  ])('the header %s gives the language %s', (header, language) => {
    const row = header.includes(';') ? 'ab;cd' : 'ab,cd';
    expect(readWordList(`${header}\n${row}`, csv)).toMatchObject({
      language,
      entries: [{ word: 'ab', clue: 'cd' }],
    });
  });
});

test.each([
  ['#html:true\nsalt\t<div>Na<sub>2</sub></div><ol><li>a</li><li>b &lt; c</li></ol>', 'salt (Na2 a b < c)'],
  ['#html:false\nitalic\tthe <i> tag &amp;', 'italic (the <i> tag &amp;)'],
  ['#html:true\nFrench\tEnglish\nvache\tcow', 'vache (cow)'],
  ['#tags:farm\n#html:true\nvache;cow', 'vache (cow)'],
  ['#separator:Pipe\n#if matches:keep both\n#deck:Farm\nvache|cow', '[Farm] vache (cow)'],
  ['#separator:Comma\n#columns:Tags,Back,Front\n#tags column:1\nx,cow,vache', 'vache (cow)'],
  [
    '#html:true\n{{c1::Ratio: one}} to {{c2::ten::number}}\t',
    'Ratio: one ([...] to ten) / ten (Ratio: one to [number])',
  ],
  [
    '#html:true\nA {{c1::red {{c2::fox::animal}}::two words}} ran\t',
    'fox (A red [animal] ran) / red fox (A [two words] ran)',
  ],
  ['#html:true\n<ruby>猫<rp>(</rp><rt><b>ねこ</b></rt><rp>)</rp></ruby>\tcat', '猫 (cat)'],
  ['#html:true\n<ruby><rb>子<rt>こ<rb>犬<rt>いぬ</ruby>\tpuppy', '子犬 (puppy)'],
  ['#html:true\nsvar\tanswer\nko\tcow', 'svar (answer) / ko (cow)'],
])('Anki: %j', (text, expected) => expect(read(text)).toBe(expected));

test.each([
  '/* farm */\n[{"word": "hen", // a bird\n"hint": "clucks",},]',
  '```json\n{"hen": "clucks"}\n```\n',
  '{"groups": ["birds"], "words": [{"word": "hen", "clue": "clucks"}]}',
])('JSON: %j', (text) => expect(read(text)).toBe('hen (clucks)'));

test('broken JSON is named by its line', () =>
  expect(() => read('// farm\n["hen",\n"cow" "pig"]')).toThrow('broken on line 3'));

describe('KVTML', () => {
  test("version 1 has lessons and a language, and an element's children are not its text", () => {
    const list = readWordList(
      '<kvtml><lesson><desc no="1">Verbs</desc><desc no="2">Nouns</desc></lesson>' +
        '<e m="1"><o l="de">sehen<conjugation><t n="p"><s1>sehe</s1></t></conjugation></o><t>see</t></e>' +
        '<e m="2"><o>Kuh</o><t>cow</t></e></kvtml>',
    );
    expect([list.language, ...list.entries.map(formatEntry)]).toEqual([
      'de',
      '[Verbs] sehen (see)',
      '[Nouns] Kuh (cow)',
    ]);
  });

  test('version 2 has its sides by their ids, and either can be the word', () => {
    const side = (id, text) => `<translation id="${id}"><text>${text}</text></translation>`;
    const text = `<kvtml><entries><entry id="0">${side(1, 'cow')}${side(0, '<![CDATA[Kuh]]>')}</entry><entry id="1"/></entries></kvtml>`;
    expect([read(text), read(text, { column: '2' }), readWordList(text).skipped]).toEqual([
      'Kuh (cow)',
      'cow (Kuh)',
      [],
    ]);
  });
});

test.each([
  ['FORBIDDENWORD !\nNEEDAFFIX n', 'hen/S\nhenn/S!\ncowe/n\ncow'],
  ['FLAG long\nFORBIDDENWORD Sa', 'hen/aSaS\nhenn/aSSa\ncow'],
  ['FLAG num\nONLYINCOMPOUND 1', 'hen/11,12\nhenn/2,1\ncow'],
  ['FORBIDDENWORD !\nAF 2\nAF S\nAF S!', 'hen/1\nhenn/2\ncow po:noun'],
])('hunspell leaves out what %j bars', (affixes, words) =>
  expect(read(`4 # farm\n${words}`, { fileName: 'x.dic', affixes })).toBe('hen / cow'),
);

describe('a word that stands twice', () => {
  const body = '[A]\nsie (she), ox\n[B]\nSie (you), OX';

  test.each(['', '# format: wordbank 2\n'])('is in both categories, or is two entries, after %j', (line) =>
    expect(read(line + body)).toBe('[A] sie (she) / [A] [B] ox / [B] Sie (you)'),
  );

  test('is one entry in format 1, which says how to change that', () => {
    const { entries, skipped } = readWordList(`# format: wordbank 1\n${body}`);
    expect(entries.map(formatEntry)).toEqual(['[A] sie (she)', '[A] ox']);
    expect(skipped.map(({ reason }) => reason)).toEqual(Array(2).fill(expect.stringContaining('wordbank 2')));
  });
});

test('words with what looks like markup left in them get a note', () => {
  const notes = (text) => readWordList(text).notes;
  expect(notes('- hen\n- cow* (moos) -- cows\n- **pig** `cerdo` x\n- ewe')).toEqual([
    expect.stringContaining('(2, from line 2 on)'),
  ]);
  expect([notes("C++\nR2-D2\nrock 'n' roll"), notes('# format: wordbank 1\n2*3=six')]).toEqual([[], []]);
});

test('a long run of combining marks is kept, in runs that are quick to sort', () => {
  const { clue } = makeEntry('ox', `x${'\u0301\u0316'.repeat(200)}`);
  expect([clue.replaceAll('\u034f', '').length, /[\u0301\u0316]{31}/.test(clue)]).toEqual([401, false]);
});
