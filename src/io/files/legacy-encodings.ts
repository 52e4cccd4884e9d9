import iconv from 'iconv-lite';
import { UsageError } from '../../app/options.js';
import { excerpt } from '../../game/text.js';

// Node's own TextDecoder is not used: in Node 20 it drops œ, ’ and € from Windows-1252.

const WESTERN = 'windows-1252';

/** French, German, Spanish, Portuguese, Italian, Swedish and Finnish, Danish and Norwegian, Icelandic, Dutch. */
const WESTERN_ALPHABETS = [
  'àâæçéèêëîïôœùûüÿ',
  'äöüßé',
  'áéíóúüñ',
  'áâãàçéêíóôõú',
  'àèéìòù',
  'åäöéšž',
  'æøåé',
  'áðéíóúýþæö',
  'éèëïöü',
];

/** For each encoding, the letters beyond ASCII of each language written in it. */
const ALPHABETS: Record<string, readonly string[]> = {
  [WESTERN]: WESTERN_ALPHABETS,
  'windows-1250': ['ąćęłńóśźż', 'áčďéěíňóřšťúůýž', 'áäčďéíĺľňóôŕšťúýž', 'áéíóöőúüű', 'ăâîşţ', 'čćđšž'],
  'windows-1254': ['çğıiöşüâî'],
  'windows-1257': ['ąčęėįšųūž', 'āčēģīķļņšūž'],
  macintosh: WESTERN_ALPHABETS,
  cp850: WESTERN_ALPHABETS,
};

/** The commonest letters of scripts that take over the upper half, to rank what is offered. */
const SCRIPTS: Record<string, RegExp> = {
  'windows-1251': /[оеаинтсрвлк]/g,
  'koi8-r': /[оеаинтсрвлк]/g,
  'windows-1253': /[αοιετσνηυρπκ]/g,
  shift_jis: /[\u3040-\u30ff]/g,
};

const SAMPLE_BYTES = 256 * 1024;

export function checkEncoding(encoding: string): void {
  // iconv-lite also takes Node's base64 and hex, which are not character sets.
  if (iconv.encodingExists(encoding) && !/base64|hex/i.test(encoding)) return;
  throw new UsageError(
    `--encoding "${encoding}" is not known. Try utf-8, utf-16le, windows-1252, windows-1251 or macintosh.`,
  );
}

export function decodeLegacy(bytes: Buffer, encoding: string): string {
  return iconv.decode(bytes, encoding, { stripBOM: false });
}

export function encodeLegacy(text: string, encoding: string): Buffer {
  return iconv.encode(text, encoding, { addBOM: false });
}

/** The words that have a byte beyond ASCII: all the evidence there is. */
function evidenceOf(bytes: Buffer): Buffer {
  const words = bytes.toString('latin1').match(/[A-Za-z]{0,30}[\x80-\xff][A-Za-z\x80-\xff]{0,60}/g) ?? [];
  return Buffer.from(words.join(' ').slice(0, SAMPLE_BYTES), 'latin1');
}

/** The share of the characters beyond ASCII that one language explains. Punctuation in its usual places is neutral. */
function fitOf(text: string, alphabets: readonly string[]): number {
  const strange =
    text.replace(/[’–—…\u00a0´]|(?<!\p{L})[‘“„«¿¡€£•·°§©]|[”“»°®™²€](?!\p{L})/gu, '').match(/[^ -~]/g) ?? [];
  // A capital inside a word is a sign of the wrong table.
  const misplaced = text.match(/[a-z](?![A-Z])\p{Lu}/gu)?.length ?? 0;
  const explained = (alphabet: string): number =>
    strange.filter((letter) => alphabet.includes(letter.toLowerCase().charAt(0))).length;
  return strange.length === 0 ? 1 : (Math.max(...alphabets.map(explained)) - misplaced) / strange.length;
}

function askFor(encodings: readonly string[], evidence: Buffer): Error {
  const offers = encodings.map(
    (name) => `--encoding ${name} gives "${excerpt(decodeLegacy(evidence, name), 24)}"`,
  );
  return new Error(`It is not UTF-8, and its encoding is unclear: ${offers.join(', ')}.`);
}

/** Windows-1252, unless the bytes fit something else better: then it throws, and shows the choices. */
export function guessLegacy(bytes: Buffer): string {
  const evidence = evidenceOf(bytes);
  const asBytes = evidence.toString('latin1');
  const asUtf8 = evidence.toString('utf8');
  const countOf = (pattern: RegExp, text: string): number => text.match(pattern)?.length ?? 0;

  const high = countOf(/[\x80-\xff]/g, asBytes);
  if (countOf(/[\xa1-\u024f\u2013-\u2026]/g, asUtf8) * 10 > high || countOf(/\ufffd/g, asUtf8) * 4 < high) {
    const text = bytes.toString('utf8');
    const line = countOf(/\n/g, text.slice(0, text.indexOf('\ufffd'))) + 1;
    throw new Error(
      `It is UTF-8 mixed with another encoding, first on line ${line}. Mend that, or skip such entries with --encoding utf-8.`,
    );
  }

  const western = decodeLegacy(evidence, WESTERN);
  const westernFit = fitOf(western, WESTERN_ALPHABETS);
  const better = Object.entries(ALPHABETS)
    .map(([name, alphabets]) => ({ name, alphabets, text: decodeLegacy(evidence, name) }))
    .filter(
      ({ text, alphabets }) => text !== western && fitOf(text, alphabets) > Math.max(0.9, westernFit + 0.05),
    );
  if (better.length > 0) throw askFor([...better.slice(0, 2).map(({ name }) => name), WESTERN], evidence);

  if (countOf(/[\x80-\xff]{3,}/g, asBytes) * 3 > countOf(/ /g, asBytes) + 1) {
    const common = ([name, letters]: [string, RegExp]): number =>
      countOf(letters, decodeLegacy(evidence, name).toLowerCase());
    const ranked = Object.entries(SCRIPTS).sort((a, b) => common(b) - common(a));
    throw askFor([...ranked.slice(0, 2).map(([name]) => name), WESTERN], evidence);
  }
  return WESTERN;
}
