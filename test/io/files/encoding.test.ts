import fc from 'fast-check';
import iconv from 'iconv-lite';
import { expect, test } from 'vitest';
import { decode } from '../../../src/io/files/encoding.js';
import { readWordList } from '../../../src/words/import/recognise.js';

const UNICODE = ['utf-8', 'utf-16le', 'utf-16be'].flatMap((encoding) =>
  [true, false].map((addBOM) => [encoding, addBOM]),
);

test.each(UNICODE)('%s is read, with a BOM: %s', async (encoding, addBOM) => {
  for (const text of ['cat\r\ncœur\r\n', 'ox', 'кот, собака', 'КОТ', '東京\n大阪\n', 'γάτα;σκύλος']) {
    expect(await decode(iconv.encode(text, encoding, { addBOM }))).toEqual({
      text,
      encoding,
      hasBom: addBOM,
    });
  }
});

test.each([
  'cœur, l’été, 5 € – à',
  'smörgås\nö\når',
  'café, piñata, über, naïve, Ångström',
  'Größe\nÄpfel',
  '¿qué?\nniño',
  'coração\nmaçã',
  'þú\nborð',
  'pää\nyö',
  'dog’s “bone”',
])('Windows-1252 is read: %j', async (text) =>
  expect((await decode(iconv.encode(text, 'windows-1252'))).text).toBe(text),
);

test.each([
  ['windows-1251', 'кот\nсобака\nлошадь'],
  ['windows-1251', 'cat;кошка\ndog;собака'],
  ['koi8-r', 'кот\nсобака\nлошадь'],
  ['windows-1253', 'γάτα\nσκύλος\nποντίκι'],
  ['windows-1250', 'żółw\ngęś\nkoń'],
  ['windows-1250', 'żółw\nłóżko'],
  ['windows-1250', 'kočka\nřeka\nměsto\nkůň'],
  ['windows-1254', 'çiçek\nağaç\nkuş\nkapı'],
  ['macintosh', 'café\nélève\nforêt'],
  ['cp850', 'Äpfel\nGröße\nTür'],
  ['shift_jis', 'ねこ\nいぬ\nさかな'],
])('%s is asked about rather than garbled: %j', async (encoding, text) => {
  const bytes = iconv.encode(text, encoding);
  await expect(decode(bytes)).rejects.toThrow(`--encoding ${encoding}`);
  expect((await decode(bytes, encoding)).text).toBe(text);
});

test('a mix of encodings is refused with the line', async () => {
  const bytes = Buffer.concat([Buffer.from('café\nthé\n'), Buffer.from('crème', 'latin1')]);
  await expect(decode(bytes)).rejects.toThrow('line 3');
});

test.each([
  'PK\x03\x04words',
  '%PDF-1.7\n',
  '{\\rtf1 cat}',
  '\x89PNG\r\n\x1a\n\0\0\0\rIHDR\0\0\0\x01\0\0\0\x01\b\x06\0\0\0',
  '\0'.repeat(64),
])('a binary file is to be saved as CSV or text: %j', (start) =>
  expect(decode(Buffer.from(start, 'latin1'))).rejects.toThrow('Save it as CSV or text'),
);

test('no bytes crash the reader', () =>
  fc.assert(
    fc.asyncProperty(fc.uint8Array({ maxLength: 80, size: 'max' }), async (bytes) => {
      const outcome = await decode(Buffer.from(bytes))
        .then(({ text }) => readWordList(text).entries)
        .catch((error) => error);
      expect([Array, Error]).toContain(outcome.constructor);
    }),
    { numRuns: 1000 },
  ));
