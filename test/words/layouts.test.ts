import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { readWordList } from '../../src/app/library/words.js';
import { formatEntry } from '../../src/game/notation.js';

const read = (text, options) => readWordList(text, options).entries.map(formatEntry).join(' / ');
const csv = { fileName: 'list.csv' };

const LIST = 'cat / polar bear / yak';
const CLUES = 'cat (a pet that purrs) / yak (shaggy, and an ox)';
const SORTED = '[Pets] cat / [Pets] dog / [Fruit] fig / [Fruit] plum';

const LAYOUTS = {
  [LIST]: [
    'cat, polar bear, yak',
    'cat,polar bear,\nyak,',
    'cat;polar bear;yak',
    'cat;\npolar bear;\nyak;\n',
    'cat, polar bear; yak',
    'cat\tpolar bear\tyak',
    'cat 120 0.5\npolar bear 45 0.2\nyak 7 0.1',
    'cat | polar bear | yak',
    'cat\n\n\npolar bear\n \nyak\nCAT',
    '3\ncat\npolar bear\nyak',
    'Word list\ncat\npolar bear\nyak',
    'word\ncat\npolar bear\nyak',
    'ANIMALS\ncat\npolar bear\nyak',
    'Animals\n\ncat\npolar bear\nyak',
    'Some animals\n======\ncat\npolar bear\nyak',
    'Animals for Monday\ncat, polar bear, yak',
    '1. cat\n2) polar bear\n(3) yak',
    '1 cat\n2 polar bear\n3 yak',
    '1 - cat\n2 - polar bear\n3 - yak',
    '1,cat\n2,polar bear\n3,yak',
    '1\tcat\n2\tpolar bear\n3\tyak',
    'a) cat\nb) polar bear\nc) yak',
    '1. cat, 2. polar bear, 3. yak',
    '# Animals\n- cat\n* **polar bear**\n• yak',
    '"cat",\n"polar bear",\n"yak"',
    "'cat', ‘polar bear’, “yak”",
    '"cat\npolar bear"\nyak',
    '<li>cat</li>\n<li>polar&nbsp;bear</li>\n<li>yak</li>',
    '\x1b[32mcat\x1b[0m, polar bear, yak\0',
    'cat 120\npolar bear 45\nyak 7',
    'cat,3\npolar bear,9\nyak,3',
    "words = ['cat', \"polar bear\",\n 'yak',\n]",
    '["c\\u0061t", "polar bear", "yak"]',
    '{"about": "A few animals", "meta": {"by": "us"}, "words": ["cat", "polar bear", "yak"]}',
    '{"1": "cat", "2": "polar bear", "3": "yak"}',
    '{"word": "cat"}\n{"word": "polar bear"}\n{"word": "yak"}',
    '3\ncat/SM\npolar bear/S\nyak',
  ],
  [CLUES]: [
    ...['\t', '|', ' | ', ';', ':', ': ', '=', ' = ', ' - ', ' – ', ' -> ', '///', '    ', ','].map(
      (mark) => `cat${mark}a pet that purrs\nyak${mark}shaggy, and an ox`,
    ),
    'cat (a pet that purrs), yak (shaggy, and an ox)',
    '[cat] (a pet that purrs)\n[yak] (shaggy, and an ox)',
    'cat "a pet that purrs"\nyak "shaggy, and an ox"',
    'Our animals\n\n1. cat: a pet that purrs\n2. yak: shaggy, and an ox',
    '- **cat**: a pet that purrs\n- **yak**: shaggy, and an ox',
    '"cat","a pet that purrs"\n"yak","shaggy, and an ox"',
    'cat\ta pet that purrs;yak\tshaggy, and an ox;',
    'Word,Hint\ncat,a pet that purrs\nyak,shaggy, and an ox',
    'sep=;\nNo.;Definition;Term\n1;a pet that purrs;cat\n;;\n2;"shaggy,\nand an ox";yak',
    'Class 4,\n,\nanimal,clue\ncat,a pet that purrs\nyak, "shaggy, and an ox"',
    '#,Word,Clue\n1,cat,a pet that purrs\n2,yak,"shaggy, and an ox"',
    'Word - Meaning\ncat - a pet that purrs\nyak - shaggy, and an ox',
    'Beast;What it is\ncat;a pet that purrs\nyak;shaggy, and an ox',
    '| Word | Clue |\n|---|---|\n| cat | a pet that purrs |\n| yak | shaggy, and an ox |',
    '#separator:tab\n#html:true\n#guid column:1\n#x1\t<b>cat</b>\ta pet<br>that purrs\ny2\tyak[sound:yak.mp3]\tshaggy, and an ox',
    '[{"id": 1, "hint": "a pet that purrs", "word": "cat"}, {"word": "yak", "hints": ["shaggy, and an ox"]}]',
    '[["cat", "a pet that purrs"], ["yak", "shaggy, and an ox"]]',
    '{"cat": "a pet that purrs", "yak": "shaggy, and an ox"}',
    '{"cat": {"hint": "a pet that purrs"}, "yak": {"hint": "shaggy, and an ox"}}',
    '<kvtml><entries><entry><translation><text>cat</text><comment>a pet that purrs</comment></translation></entry>\n<entry><translation><text>yak</text></translation><translation><text>shaggy, and an ox</text></translation></entry></entries></kvtml>',
  ],
  [SORTED]: [
    '[Pets]\ncat, dog\n[Fruit]\nfig, plum',
    '[Pets] cat, dog, [Fruit] fig, plum',
    'Pets:\ncat\ndog\n\nFruit:\n- fig\n- plum',
    '== Pets ==\ncat\ndog\n== Fruit ==\nfig\nplum',
    'Pets: cat, dog\nFruit: fig, plum',
    'Pets,cat\nPets,dog\nFruit,fig\nFruit,plum',
    'cat;Pets\ndog;Pets\nfig;Fruit\nplum;Fruit',
    'Pets:cat\nPets:dog\nFruit:fig\nFruit:plum',
    'genre\tword\nPets\tcat\nPets\tdog\nFruit\tfig\nFruit\tplum',
    'Pets\ncat, dog\n\nFruit\nfig, plum',
    'Pets\n1. cat\n2. dog\n\nFruit\n1. fig\n2. plum',
    'Topic;Word\nPets;cat\n;dog\nFruit;fig\n;plum',
    '[{"nimi": "Pets", "sanat": ["cat", "dog"]}, {"nimi": "Fruit", "sanat": ["fig", "plum"]}]',
    '{"Pets": ["cat", "dog"], "Fruit": ["fig", "plum"]}',
    '{"categories": [{"name": "Pets", "words": ["cat", "dog"]}, {"name": "Fruit", "words": ["fig", "plum"]}]}',
  ],
  '[Pets] cat / [Fruit] fig / [Pets] dog / [Fruit] plum / [Fruit] lime': [
    'Pets,Fruit\ncat,fig\ndog,plum\n,lime',
  ],
  '[Easy words] cat / [Hard words] lynx / [Easy words] dog / [Hard words] oryx': [
    'Easy words,Hard words\ncat,lynx\ndog,oryx',
  ],
  '[Pets] cat / [Pets] dog / [Pets] rat / [Fruit] fig / [Fruit] plum / [Fruit] lime': [
    'Pets,cat,dog,rat\nFruit,fig,plum,lime',
  ],
  'ox / cat (a pet that purrs) / hen / yak (shaggy, and an ox)': [
    'ox, cat (a pet that purrs)\nhen, yak (shaggy, and an ox)',
  ],
  'gato (cat) / perro (dog)': [
    'Spanish,English\ngato,cat\nperro,dog',
    'gato;cat\nperro;dog',
    'gato=cat\nperro=dog',
    'Palabra;Traducción\ngato;cat\nperro;dog',
    'Испанский\tАнглийский\ngato\tcat\nperro\tdog',
    'Spanish,English,,Spanish,English\ngato,cat,,perro,dog\n',
  ],
  '[Pets] gato (cat) / [Pets] perro (dog) / [Fruit] higo (fig) / [Fruit] lima (lime)': [
    'Spanish,English\nPets,\ngato,cat\nperro,dog\n,\nFruit,\nhigo,fig\nlima,lime',
    'Pets\ngato = cat\nperro = dog\n\nFruit\nhigo = fig\nlima = lime',
  ],
  '[Week 1] cat / [Week 1] dog / [Week 2] fig': [
    'Week 1\ncat\ndog\nWeek 2\nfig',
    'Spellings\n\nWeek 1\ncat\ndog\n\nWeek 2\nfig',
  ],
  '[Cities] Paris / [Cities] Rome / [Cities] Oslo / [Rivers] Nile / [Rivers] Po / [Rivers] Seine': [
    '[Cities]\nParis\nRome, Oslo\n[Rivers]\nNile\nPo, Seine',
  ],
  '[PETS] cat / [PETS] dog / [FRUIT] fig': ['PETS\ncat\ndog\n\nFRUIT\nfig'],
  'cat (it purrs at you) / yak (a shaggy ox) / hen (lays an egg a day)': [
    'cat\nit purrs at you\n\nyak\na shaggy ox\n\nhen\nlays an egg a day',
  ],
  'kissa (cat) / koira (dog) / kana (hen)': [
    'viikko,suomi,englanti\n1,kissa,cat\n1,koira,dog\n2,kana,hen',
    'italian,english,0\nkissa,cat,4\nkoira,dog,0\nkana,hen,2',
    '7,kissa,cat,NULL\n8,koira,dog,NULL\n9,kana,hen,NULL',
  ],
  'look before you leap / "easy come, easy go" / practice makes perfect / time will tell': [
    'look before you leap\neasy come, easy go\npractice makes perfect\ntime will tell',
  ],
  'hot cross bun / fish and chips / jam roly poly / pie / tart': [
    'hot cross bun\nfish and chips\njam roly poly\npie, tart',
  ],
  '[Sananlaskut] hiljaa hyvä tulee mutta ajatellen aivan kaunis (älä kiirehdi)': [
    '[Sananlaskut]\nhiljaa hyvä tulee mutta ajatellen aivan kaunis (älä kiirehdi)',
  ],
  '"petit(e)" (small) / "grand(e)" (tall)': ['petit(e)\tsmall\ngrand(e)\ttall'],
  'sun (солнце) / full moon (полнолуние)': [
    'sun солнце\nfull moon полнолуние',
    'sun,солнце\nfull moon,полнолуние',
  ],
  '[Birds] owl / [Birds] wren / [Birds] jay / [Fish] cod / [Bugs] ant / [Bugs] bee / [Bugs] fly': [
    'Birds: owl, wren, jay\nFish: cod\nBugs: ant, bee, fly',
  ],
  'hen (a bird; it clucks) / cow (gives milk) / pig (oinks)': [
    'hen\ta bird; it clucks;cow\tgives milk;pig\toinks;',
  ],
  '[Pets] cat / [Pets] dog / [Pets] rat / [Fruit] fig / [Fruit] plum / [Trees] oak / [Trees] elm / [Trees] ash':
    ['Pets\ncat, dog, rat\n\nFruit\nfig, plum\n\nTrees\noak, elm, ash'],
  'cat (a pet) / dog / hen / yak (an ox) / owl': ['cat: a pet\ndog\nhen\nyak: an ox\nowl'],
  '[Pets] кот / [Pets] пёс / [Wild] лось / [Wild] белый медведь': [
    'Pets: кот, пёс\nWild: лось, белый медведь',
  ],
  'joule (physics unit) / otter (river mammal) / oboe (reed instrument)': [
    'joule;physics unit\notter;river mammal\noboe;reed instrument',
  ],
  'der Tag (-e) / die Uhr (-en)': ['der Tag, -e\ndie Uhr, -en'],
  'allemand (German) / espagnol (Spanish) / anglais (English)': [
    'allemand\tGerman\nespagnol\tSpanish\nanglais\tEnglish',
  ],
  "l'été (summer) / Straße (street) / chat (un [pet] noir)": [
    '#html:true\nl&#x27;&eacute;t&#233;\tsummer\nStra&szlig;e\tstreet\nun {{c1::chat::pet}} noir\t',
  ],
  'cat / dog / fox / hen / owl / yak': [
    'cat dog fox hen owl yak',
    'cat, dog\nfox, hen\nowl, yak',
    'cat, dog, fox\nhen, owl\nyak',
    'cat;dog;fox;hen\nowl;yak',
    'SPELLINGS\ncat\ndog\nfox\nhen\nowl\nyak',
    'cat، dog، fox، hen، owl، yak',
    'cat,dog,fox\nhen,owl,yak',
    'Name: ____\n\n1. cat\n2. dog\n3. fox\n4. hen\n\nHarder\n5. owl\n6. yak\n\nGood luck!',
    'cat\ndog\n(see page 4)\nfox\nhen\nowl\nyak',
  ],
};

describe.each(Object.entries(LAYOUTS))('reads as %s', (expected, texts) => {
  test.each(texts)('%j', (text) => {
    for (const lineEnd of ['\n', '\r\n', '\r']) expect(read(text.replaceAll('\n', lineEnd))).toBe(expected);
  });
});

test.each([
  ['polar bear'],
  ['Catch 22'],
  ['Apollo 11', 'Apollo 13', 'Voyager 2'],
  ['the early bird catches the worm'],
  ['Joka toiselle kuoppaa kaivaa se itse siihen lankeaa'],
  ['vocabulary', 'noun', 'adverb', 'tense'],
  ['Vocabulary', 'Noun', 'Adverb', 'Tense'],
  ['Paris', 'cat', 'dog', 'yak'],
  ['NASA', 'cat', 'dog', 'yak'],
  ['cat', 'NASA', 'dog', 'UNESCO', 'yak'],
  ['cat', 'Apollo 11', 'dog', 'Voyager 2', 'yak'],
  ['101 Dalmatians', 'E. coli', "'tis", "the dogs'", 'yo-yo', 'R2-D2'],
  ['Star Wars: A New Hope', 'Jaws', 'Toy Story', 'Up'],
  ['every cloud has a silver lining', 'two heads are better than one', 'look before you leap'],
])('lines that are only entries stay whole: %s', (...lines) => {
  expect(readWordList(lines.join('\n')).entries.map(({ word }) => word)).toEqual(lines);
});

test('a comma list may hold the words that headers use', () => {
  expect(read('word, hint, cat\nfox, hen, owl')).toBe('word / hint / cat / fox / hen / owl');
});

test.each([
  ['German\nHund\nKatze', {}, 'Hund / Katze'],
  ['German\nFrench\nLatin', {}, 'German / French / Latin'],
  ['Art;Nomen;Englisch\nder;Hund;dog\ndie;Kuh;cow', { column: '2' }, 'Hund (dog) / Kuh (cow)'],
])('a language heads the table %j only when the rows below are not languages', (text, options, expected) => {
  expect(read(text, { ...csv, ...options })).toBe(expected);
});

test.each([
  ['cat - small, furry pet\ndog - loyal, loud friend', 'cat (small, furry pet) / dog (loyal, loud friend)'],
  ['hen\ncow;gives us milk\npig;rolls in mud', 'hen / cow (gives us milk) / pig (rolls in mud)'],
  [
    'ox, hen, cow (gives us milk)\nyak, elk, pig (rolls in mud)',
    'ox / hen / cow (gives us milk) / yak / elk / pig (rolls in mud)',
  ],
  ['word,clue\n1. cat,purrs\n2. dog,barks', 'cat (purrs) / dog (barks)'],
])('a typed list that is named .csv is still read: %j', (text, expected) =>
  expect(read(text, csv)).toBe(expected),
);

test('a repeat that loses a clue is worth a mention', () => {
  expect(readWordList('Word;Clue\nBank;\nbank;bench\nTag;day').skippedEntries).toBe(1);
});

test('a huge run of separators inside a line is read like a short one', () => {
  expect(read(`cat - ${' '.repeat(1_000_000)}purrs\ndog - barks`)).toBe('cat (purrs) / dog (barks)');
});

test('a stray quote in a table costs no row', () => {
  expect(read('word,clue\ncat,"Meow\ndog,barks\nyak,"an ox"', csv)).toBe(
    'cat ("""Meow") / dog (barks) / yak (an ox)',
  );
});

test('a file with the format line is never guessed at', () => {
  expect(read('# format: wordbank 1\nWORD LIST\n1. cat: a pet\n- dog', { separator: ':' })).toBe(
    'WORD LIST / 1. cat: a pet / - dog',
  );
});

describe('two columns with no known header', () => {
  const text = 'Country,Capital\nFrance,Paris\nPeru,Lima';

  test('are asked about', () => expect(() => read(text, csv)).toThrow('--column'));

  test.each([
    [{ column: 'capital' }, 'Paris (France) / Lima (Peru)'],
    [{ column: '2' }, 'Capital (Country) / Paris (France) / Lima (Peru)'],
    [{ column: 'all' }, 'Country / Capital / France / Paris / Peru / Lima'],
    [{ column: 'headings' }, '[Country] France / [Capital] Paris / [Country] Peru / [Capital] Lima'],
    [{ separator: ',' }, 'Country / Capital / France / Paris / Peru / Lima'],
    [{ separator: '\n' }, '"Country,Capital" / "France,Paris" / "Peru,Lima"'],
  ])('are settled by %j', (options, expected) => expect(read(text, { ...csv, ...options })).toBe(expected));
});

test.each([
  ['# format: wordbank 3\ncat', {}, 'newer release'],
  ['n,a,b,c\n1,cat,kissa,katt\n2,dog,koira,hund\n3,hen,kana,höna', {}, '--column NAME'],
  ["[('cat', 'purrs'), ('dog', 'barks')]", {}, 'part of a program'],
  ['Kissa;Cat\nkoira;dog\nkana;hen', csv, '--column NAME'],
  ['1. cat\t4. hen\n2. dog\t5. owl\n3. fox\t6. yak', {}, '--column all'],
  ['word,clue\ncat,purrs', { column: 'animal' }, '1 (word), 2 (clue)'],
  ['la palabra;word\nel sol;sun\nla luna;moon', csv, '--column "la palabra"'],
  ['bil,car\nvagn,car\nbåt,boat\nskepp,boat\ntåg,train', csv, '--column 1'],
  ['francais;sens2;allemand\njour;;Tag\nsoir;;Abend', csv, '--column allemand'],
  ['go, went - gehen\nsee, saw - sehen', {}, '--separator " - "'],
  ['Haus: house, home\nTag: day\nUhr: clock, watch', {}, '--column rows'],
  ['sun#sol\nmoon#luna\nstar#estrella', {}, '--separator "#"'],
  ['sol\nsun\n\nluna\nmoon\n\nmar\nsea', {}, '--separator blank'],
  ['No pain, no gain.\nOnce bitten, twice shy.\nEasy come, easy go.', {}, '--separator line'],
  ['{"words": ["cat",\n"dog"', {}, 'JSON, but is broken'],
  ['[{"a": "x", "b": "y", "c": "z"}]', {}, '--column a, --column b, --column c'],
  ['['.repeat(100_000), {}, 'nested more than 32'],
  [`<kvtml>${'<a>'.repeat(100_000)}`, {}, 'nested more than 32'],
  ["p = {\n'pets': ['cat', 'dog'],\n}", {}, 'part of a program'],
  ['<kvtml><entries>', {}, 'XML, but is broken'],
  ['<!DOCTYPE html><html></html>', {}, 'Save it as CSV or text'],
])('%#: a refusal names its cause', (text, options, cause) => {
  expect(() => read(text, options)).toThrow(cause);
});

test('each skipped line has its number and reason', () => {
  const { skipped, skippedEntries } = readWordList(`cat\n\n42\nCat\n${'x'.repeat(201)}\nre\x1bd\ndog`);
  expect(skipped.map(({ line, reason }) => `${line} ${reason}`)).toEqual([
    '3 it has no letter',
    '4 it repeats an earlier entry',
    '5 it is longer than 200 characters',
    '6 it has a control character',
  ]);
  expect(skippedEntries).toBe(3);
});

test('any text gives valid entries or a plain refusal', () => {
  const pieces = [...'ab ,;\t|:="\'()[]{}<>#-\n\r1.\x1bé', 'word', 'clue', '\n', '<kvtml>', '#separator:'];
  fc.assert(
    fc.property(
      fc.string({ unit: fc.constantFrom(...pieces), maxLength: 60, size: 'max' }),
      fc.constantFrom({}, csv, { column: '2' }),
      (text, options) => {
        let words;
        try {
          words = readWordList(text, options).entries.map(({ word }) => word);
        } catch (error) {
          return error.constructor === Error;
        }
        for (const word of words) expect(word).toMatch(/^(?=.*\p{L})\P{Cc}+$/u);
      },
    ),
    { numRuns: 3000 },
  );
});
