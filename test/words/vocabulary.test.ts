import { describe, expect, test } from 'vitest';
import { readWordList } from '../../src/app/library/words.js';

const csv = { fileName: 'list.csv' };
const read = (text, options = csv) =>
  readWordList(text, options)
    .entries.map(({ word, clue }) => (clue ? `${word} = ${clue}` : word))
    .join(' | ');

describe('a header', () => {
  test.each([
    'Nr.;Spanisch;Englisch;Seite;Beispielsatz\n1;gato;cat;12;El gato duerme.\n2;pez;fish;12;El pez nada.',
    'Vokabel;Übersetzung;Seite;Bemerkung;Gelernt\ngato;cat;3;;x\npez;fish;3;neu;',
    'Art.,Spanish,English\nel,gato,cat\nel,pez,fish',
    'Spanish,English,\ngato,cat,\npez,fish,test on Monday',
    'Spanish,English,Comment\ngato,cat,\npez,fish,',
    'Spanish,English,Phrase\ngato,cat,Un gato\npez,fish,Un pez',
    'Name:,Date:,Class:\nSpanish,English,Plural\ngato,cat,gatos\npez,fish,peces',
    'Spanish,Unit 3\nSpanish,English,Plural\ngato,cat,gatos\npez,fish,peces',
    'Spanish - English - Plural\ngato - cat - gatos\npez - fish - peces',
    'Spanish,What it means\ngato,cat\npez,fish',
  ])('is believed whatever is beside it: %j', (text) => expect(read(text)).toBe('gato = cat | pez = fish'));

  test.each([
    '単語\t意味\nrain\t雨\nsun\t太陽\nfog\t霧',
    '単語,意味\nrain,雨\nsun,太陽\nfog,霧',
    '単語 - 意味\nrain - 雨\nsun - 太陽\nfog - 霧',
    'Eigo,Imi\nrain,雨\nsun,太陽\nfog,霧',
  ])('may be in another script: %j', (text) => expect(read(text)).toBe('rain = 雨 | sun = 太陽 | fog = 霧'));

  test.each([
    'French,English,Unit',
    'word, clue, category',
    'Article;French;English\n;;\n',
    'Word,Page,Learnt',
    'Word',
    'French',
  ])('with no rows is an empty list: %j', (text) => expect(read(text)).toBe(''));

  test.each(['German, French, Latin', 'name,type,text'])('is not seen in the list %j', (text) =>
    expect(readWordList(text).entries).toHaveLength(3),
  );
});

test.each([
  ['Word,Clue,Page,\nhen,clucks,4,x', { columns: ['Page', '4'], rows: 0, header: null }],
  ['word,clue\nhen,clucks\n,moos\n42,a number', { rows: 2, firstRow: ',moos' }],
  ['word,clue\nhen,clucks\n# a remark\n# of legs,four', { rows: 1, firstRow: '# of legs,four' }],
  ['#1 hit;top song\nsong;sung\ntune;hummed', { rows: 1, firstRow: '#1 hit;top song' }],
  ['#1 hit\nsong\ntune', { rows: 1, firstRow: '#1 hit' }],
  ['# language: en\n# for Monday\nhen: clucks\ncow: moos', { rows: 0 }],
  ['sep=;\nword;clue\nhen;clucks\nhen;clucks', { rows: 0 }],
  ['단어\nrain\nsun\nfog', { rows: 1, firstRow: '단어' }],
  ['Beast;What it is\nhen;it lays eggs\ncow;it gives milk', { header: 'Beast;What it is' }],
  ['#separator:tab\nvache\tcow\tKuh', { columns: ['3'] }],
  ['[{"id": 1, "word": "hen"}]', { columns: ['id'] }],
])('what %j leaves out is told', (text, leftOut) =>
  expect(readWordList(text, csv).leftOut).toMatchObject(leftOut),
);

describe('the clue', () => {
  test.each([
    ['Word,Clue\nrain,It rains.', 'rain = It rains.'],
    ['Word,Hint,Meaning\nrain,It rained.,water\nsun,It shines.,star', 'rain = It rained. | sun = It shines.'],
    ['German,English,French\nArm,arm,bras\nKuh,cow,vache', 'Arm = arm | Kuh = cow'],
  ])('is where the header says: %j', (text, expected) => expect(read(text)).toBe(expected));

  test.each([
    'rain,Regen,The rain fell.,,n\nsun,Sonne,At noon, the sun burns us all.,n\nfog,Nebel,Fog came in.,,n',
    'rain,Regen,The rain fell.\nsun,Sonne,At noon, the sun burns us all.\nfog,Nebel,The fog came in.',
    'rain;;Regen;The rain fell hard.\nsun;;Sonne;The sun rose early.\nfog;;Nebel;The fog came in.',
    '#separator:tab\nrain\t\tRegen\nsun\t\tSonne\nfog\t\tNebel',
  ])('is otherwise the next full column: %j', (text) =>
    expect(read(text)).toBe('rain = Regen | sun = Sonne | fog = Nebel'),
  );

  test('is the next column in a table with many that repeat', () => {
    const rows = ['Hund,dog,dogs', 'Tag,day,days', 'Hut,hat,hats'].map((row) => `${row},m,der,ein,Nomen`);
    expect(read(rows.join('\n'))).toBe('Hund = dog | Tag = day | Hut = hat');
  });

  test("takes no bracket from a table's word", () => {
    for (const options of [csv, {}])
      expect(read('penser (à);to think\nla pluie;rain\nle vent;wind', options)).toBe(
        'penser (à) = to think | la pluie = rain | le vent = wind',
      );
  });

  test.each([' - ', ': '])('takes the bracket of a pair typed with %j, as stored banks have it', (joint) => {
    expect(read(`penser (à)${joint}to think\nla pluie${joint}rain\nle vent${joint}wind`)).toBe(
      'penser = à; to think | la pluie = rain | le vent = wind',
    );
  });
});

describe('the columns that are chosen', () => {
  const TABLE = 'Article,German,English,Plural\nder,Hund,dog,Hunde\n,laufen,run,\ndie,,cow,';

  test.each([
    [TABLE, { column: 'Article+German' }, 'der Hund = dog | laufen = run'],
    [TABLE, { column: '1 + german', clueColumn: '4' }, 'der Hund = Hunde | laufen'],
    [TABLE, { clueColumn: 'German' }, 'dog = Hund | run = laufen | cow'],
    ['der,Hund,dog\ndie,Kuh,cow', { column: '1+2' }, 'der Hund = dog | die Kuh = cow'],
    ['dog - Hund\ncow - Kuh', { clueColumn: '1' }, 'Hund = dog | Kuh = cow'],
    ['A+B,Clue\nhen,clucks', { column: 'A+B' }, 'hen = clucks'],
    [
      '[{"a": "die", "de": "Kuh", "en": "cow", "fr": "vache"}]',
      { column: 'a+de', clueColumn: 'fr' },
      'die Kuh = vache',
    ],
    ['#separator:tab\ndie\tKuh\tcow\tvache', { column: '1+2', clueColumn: '4' }, 'die Kuh = vache'],
    ['<kvtml><e><o>Kuh</o><t>cow</t><t>vache</t></e></kvtml>', { clueColumn: '3' }, 'Kuh = vache'],
  ])('%j with %j', (text, options, expected) => expect(read(text, options)).toBe(expected));

  test('give the language', () => expect(readWordList(TABLE, { column: '1+2' }).language).toBe('de'));

  test.each([
    [TABLE, { column: 'Article+Noun' }, 'no column "Noun". Give --column one of: 1 (Article)'],
    [TABLE, { clueColumn: '9' }, 'no column "9". Give --clue-column one of'],
    [TABLE, { column: '2', clueColumn: 'German' }, 'cannot hold the words too'],
    [TABLE, { column: 'all', clueColumn: '3' }, 'cannot hold the words too'],
    ['[{"word": "hen"}]', { clueColumn: 'hint' }, 'no column "hint"'],
  ])('%#: a refusal names its cause', (text, options, cause) =>
    expect(() => read(text, options)).toThrow(cause),
  );
});

describe('a word that stands twice', () => {
  test.each([
    ['German,English\nBank,bench\nBank,bank\nBank,bench\nTag,\nTag,day', 'Bank = bench; bank | Tag = day'],
    ['sie - she\nSie - you\nwir - we\nsie - they', 'sie = she; they | Sie = you | wir = we'],
    ['# format: wordbank 2\nBank (bench), Bank (bank)', 'Bank = bench'],
  ])('in %j gives %s', (text, expected) => expect(read(text)).toBe(expected));

  test('stops growing, and says so', () => {
    const rows = Array.from({ length: 1000 }, (_, at) => `set,meaning ${at}`);
    const { entries, skippedEntries } = readWordList(['word,clue', ...rows].join('\n'));
    expect(entries[0].clue.split('; ').length + skippedEntries).toBe(1000);
    expect(entries[0].clue.length).toBeLessThan(1100);
  });
});

describe.each([csv, {}])('words as teachers write them, with %j', (options) => {
  const WORDS = ['(to) run', 'big/large', 'colo(u)r', 'petit(e)', 'der Hund', 'un(e) acteur(trice)'];
  const wordsIn = (text) => readWordList(text, options).entries.map(({ word }) => word);

  test.each(['\n', ', ', '; '])('stay whole in a list split by %j', (joint) =>
    expect(wordsIn(WORDS.join(joint))).toEqual(WORDS),
  );

  test.each([';', '\t', ' - ', ': ', ' = '])('stay whole before %j and a clue', (joint) =>
    expect(wordsIn(WORDS.map((word, at) => `${word}${joint}c${at}`).join('\n'))).toEqual(WORDS),
  );

  test('are not called odd', () => expect(readWordList(WORDS.join('\n'), options).notes).toEqual([]));
});

test.each([
  ['cat(a pet)\nHund(m)\nRome(IT)', 'cat = a pet | Hund = m | Rome = IT'],
  ['# format: wordbank 1\npetit(e)', 'petit = e'],
  ['big / large - groß\nfast / quick - schnell', 'big / large = groß | fast / quick = schnell'],
  ['Kuh\tcow', 'Kuh = cow'],
  ['sep=;\nKuh;cow', 'Kuh = cow'],
  ['sep=,\nKuh,gives us her milk', 'Kuh = gives us her milk'],
  ['.com\n.org\n.net', '.com | .org | .net'],
  ['o gato\no cão\no boi', 'o gato | o cão | o boi'],
  ...['. ', '➢ ', '→ ', '✔️ ', 'o\t'].map((bullet) => [
    `${bullet}hen\n${bullet}cow\n${bullet}pig`,
    'hen | cow | pig',
  ]),
])('%j reads as %s', (text, expected) => expect(read(text, {})).toBe(expected));
