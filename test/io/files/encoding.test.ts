import fc from 'fast-check';
import iconv from 'iconv-lite';
import { expect, test } from 'vitest';
import { readWordList } from '../../../src/app/library/words.js';
import { NotText } from '../../../src/statechart/errors.js';
import { decode, encode } from '../../../src/statechart/node/files/encoding.js';
import { inProcess } from '../../support/in-process.js';

const TEXTS = ['cat\r\ncœur\r\n', 'кот, собака', '東京\n大阪\n', 'γάτα\nσκύλος\nποντίκι\nάλογο\n'];

test.each(['utf-8', 'utf-16le', 'utf-16be', 'utf-32le'])(
  '%s is read, with or without a BOM',
  async (encoding) => {
    for (const text of TEXTS)
      for (const hasBom of [true, false])
        expect(await decode(iconv.encode(text, encoding, { addBOM: hasBom }))).toMatchObject({
          text,
          encoding,
          hasBom,
        });
  },
);

test.each(['cat\x01\ndog', 'cat\0\0\ndog\0\0\nyak\n'])(
  'UTF-8 with stray controls is still text: %j',
  async (text) => expect((await decode(Buffer.from(text))).text).toBe(text),
);

test.each([
  'smörgås\nö\når',
  'père\nmère\nfrère\ncrème\nchèvre',
  '¿qué?\nniño',
  'coração\nmaçã',
  'þú\nborð',
  'pää\nyö',
])('Windows-1252 is read: %j', async (text) =>
  expect((await decode(iconv.encode(text, 'windows-1252'))).text).toBe(text),
);

test.each([
  ['windows-1251', 'кот\nсобака\nлошадь'],
  ['windows-1251', 'cat;кошка\ndog;собака'],
  ['iso-8859-2', 'żółw\nźrebię\nśledź\nłabędź\nwąż\npająk'],
  ['windows-1250', 'kůň\nkočka\nžába\nřeka\nšťáva\nměsto'],
  ['koi8-r', 'кот\nсобака\nлошадь'],
  ['windows-1253', 'γάτα\nσκύλος\nποντίκι'],
  ['windows-1255', 'חתול\nכלב\nסוס\nציפור'],
  ['windows-1256', 'قطة\nكلب\nحصان\nالطائر'],
  ['shift_jis', 'ねこ\nいぬ\nさかな'],
  ['euc-kr', '학교\n고양이\n강아지\n사람'],
  ['gb18030', '学校\n老师\n朋友\n中国'],
])('%s is found unaided: %j', async (encoding, text) =>
  expect((await decode(iconv.encode(text, encoding))).text).toBe(text),
);

test.each([
  ['latin1', 'windows-1252', 'cœur’s'],
  ['x-cp1250', 'windows-1250', 'żółw'],
  ['latin2', 'iso-8859-2', 'žaba'],
  ['x-mac-cyrillic', 'maccyrillic', 'кот'],
  ['mac', 'macintosh', 'élève'],
  ['cp850', 'cp850', 'Größe'],
  ['UTF8', 'utf-8', 'кот'],
  ['utf-16', 'utf-16be', 'кот'],
])('--encoding %s reads %s, with no note', async (label, encoding, word) => {
  const box = inProcess({ b: iconv.encode(word, encoding, { addBOM: label === 'utf-16' }) });
  for (const args of [`words list --encoding ${label}`, `words --encoding ${label} list`])
    expect(await box.hangman(`${args} --bank b`)).toMatchObject({ stdout: `${word}\n`, stderr: '' });
});

test('a file that is not Unicode gets one line naming what it was read as', async () => {
  const box = inProcess({ old: iconv.encode('кот\nсобака', 'koi8-r'), new: iconv.encode('кот', 'utf-16') });
  expect(box.built('play --bank old', '!\ny\n').stderr).toMatch(/^old: .* read as koi8-r\..*--encoding\.\n$/);
  expect((await box.hangman('play --bank new')).stderr).toBe('');
});

test.each([
  'PK\x03\x04words',
  '%PDF-1.7\n',
  '{\\rtf1 cat}',
  '\x89PNG\r\n\x1a\n\0\0\0\rIHDR\0\0\0\x01\0\0\0\x01\b\x06\0\0\0',
  '\x1f\x8b\b\0\0\0\0\0',
  '\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1\0\0\0\0\0\0\0\0',
])('a file that is no list is to be saved as CSV or text: %j', async (start) =>
  expect(await inProcess({ b: Buffer.from(start, 'latin1') }).hangman('words list --bank b')).toMatchObject({
    status: 1,
    stderr: expect.stringMatching(/(Save|save) it as .*CSV/),
  }),
);

test.each(['utf-8', 'utf-16le', 'utf-16be', 'utf-32le', 'utf-32be'])(
  '%s is written back with its BOM and byte order',
  async (encoding) => {
    const bytes = iconv.encode('cat\ncœur\n', encoding, { addBOM: true });
    expect(await encode(await decode(bytes))).toEqual(bytes);
  },
);

test('no bytes crash the reader', () =>
  fc.assert(
    fc.asyncProperty(fc.uint8Array({ maxLength: 80, size: 'max' }), async (bytes) => {
      const outcome = await decode(Buffer.from(bytes))
        .then(({ text }) => readWordList(text).entries)
        .catch((error) => error);
      expect([Array, Error, NotText]).toContain(outcome.constructor);
    }),
    { numRuns: 1000 },
  ));
