import { sv as swedishRule } from 'make-plural/cardinals';
import type { FileKind, LayoutKind } from '../../../game/problem.js';
import { excerpt } from '../../../game/text.js';
import { wayAsFlags } from '../../ways.js';
import { type ProblemWordings, pluralsBy } from '../wording.js';

const plural = pluralsBy(swedishRule);

const SYSTEM_ERRORS: Record<string, string> = {
  ENOENT: 'Filen eller mappen finns inte.',
  ENOTDIR: 'En del av sökvägen är inte en mapp.',
  EISDIR: 'Det är en mapp, inte en fil.',
  EEXIST: 'Det ligger redan något annat där.',
  EACCES: 'Behörighet saknas.',
  EPERM: 'Behörighet saknas, eller så är filen öppen i ett annat program.',
  EBUSY: 'Filen är öppen i ett annat program.',
  EROFS: 'Disken är skrivskyddad.',
  ENOSPC: 'Disken är full.',
  EDQUOT: 'Ditt lagringsutrymme är slut.',
  EFBIG: 'Disken är full, eller så är filen för stor.',
  ELOOP: 'Länkarna leder runt i en cirkel.',
  ENAMETOOLONG: 'Namnet är för långt.',
  ELOCKED: 'Ett annat Hangman håller fortfarande på att ändra filen. Försök igen.',
};

const quotedIfSpaced = (text: string): string => (/^[-\p{L}\p{N}]+$/u.test(text) ? text : `"${text}"`);

const FILE_KINDS: Record<FileKind, string> = {
  zip: 'ett zip-arkiv, ett dokument eller ett kalkylark i ett annat format än .xlsx',
  office: 'ett dokument eller ett gammalt eller låst kalkylark',
  pdf: 'en PDF-fil',
  rtf: 'ett RTF-dokument',
  compressed: 'en komprimerad fil',
  binary: 'en binärfil',
  markup: 'en webbsida eller annan XML än KVTML',
  program: 'en del av ett program',
};

const LAYOUTS: Record<LayoutKind, string> = {
  own: 'en ordbank i spelets eget format',
  list: 'en enkel lista',
  cells: 'ett ord i varje cell',
  spaced: 'en lista med mellanslag mellan orden',
  pairs: 'ord med ledtrådar',
  table: 'en tabell',
  categoryRows: 'en rad per kategori',
  categoryColumns: 'en kolumn per kategori',
  anki: 'en export från Anki',
  hunspell: 'en ordlista för Hunspell',
  json: 'JSON',
  kvtml: 'KVTML',
  code: 'en lista med strängar i programkod',
};

const VERBS = {
  read: 'läsa',
  edit: 'ändra',
  write: 'skriva till',
  update: 'uppdatera',
  record: 'spela in till',
} as const;

export const problems: ProblemWordings = {
  'no-letter': 'posten saknar bokstäver',
  'control-character': 'posten innehåller ett styrtecken',
  'lost-letter': 'en bokstav försvann när posten sparades eller skrevs',
  'several-entries': 'det är mer än en post (sätt "citattecken" runt text med komma)',
  'too-long': ({ most }) => `posten är längre än ${most} tecken`,
  'on-line': ({ line, reason }, say) => `${say(reason)} (rad ${line})`,

  'empty-bank': ({ bank }, say) =>
    `Det finns inga ord i ${say(bank)}. Lägg till ett från menyn eller med: hangman words add ORD`,
  'no-category': ({ bank, category, known }, say) =>
    `Kategorin ”${category}” finns inte i ${say(bank)}. Där finns${known.length ? `: ${excerpt(known.join(', '), 300)}` : ' inga kategorier'}.`,
  'ambiguous-category': ({ category, known }) =>
    `Flera kategorier börjar med ”${category}”: ${excerpt(known.join(', '), 300)}.`,
  'no-length': ({ bank, category, min, max }, say) =>
    `Inget ord i ${category === null ? say(bank) : `kategorin ”${category}”`} har ${min === max ? '' : `${min} till `}${plural(max, { one: '# bokstav', other: '# bokstäver' })}. Prova ett annat värde för --length.`,

  'nothing-to-resume': 'Det finns ingen påbörjad omgång att fortsätta.',
  'nothing-due': 'Inget ord behöver repeteras just nu.',
  'no-record-to-review':
    'Ingen historik sparas, så det finns inga ord att repetera. Ange --player NAMN eller spela i en terminal.',
  'no-record':
    'Ingen historik sparas, så det finns ingen påbörjad omgång. Ange --player NAMN eller spela i en terminal.',

  'not-a-length': 'Ange antalet bokstäver, till exempel 7, eller 3 5 för två ord.',
  'not-places': 'Ange platserna med siffrorna under ordet, till exempel 2 5, eller skriv nej.',
  'nothing-to-undo': 'Det finns inget svar att ångra än.',
  'no-such-place': ({ most }) => `Platserna går från 1 till ${most}. Ingen fara.`,
  'place-taken': ({ place, letter }) =>
    `Du sa att ”${letter}” står på plats ${place}. Blev det fel? Skriv ångra (å).`,

  'not-a-record': 'Det är ingen historik från Hangman.',
  'damaged-lines': ({ count, first }) =>
    `${plural(count, { one: `Rad ${first} är skadad och`, other: `# skadade rader från och med rad ${first}` })} hoppades över.`,
  'record-not-kept': ({ reason }, say) => `Historiken sparas inte. ${say(reason)}`,

  'newer-format': ({ version }) =>
    `Filen har format ${version}, från en nyare version. Uppdatera Hangman för att använda den.`,
  'bad-format-line': ({ version }) =>
    `Formatraden anger versionen ”${version}”. Det ska stå: # format: wordbank 1`,
  'not-a-list': ({ kind }) =>
    `Det är ${FILE_KINDS[kind]}, inte en enkel lista. Spara filen som CSV eller text först.`,
  broken: ({ format, line, detail }) =>
    `Filen ser ut som ${format} men har ett fel${line === null ? '' : ` på rad ${line}`}: ${detail}`,
  'too-deep': ({ most }) => `Filen har fler än ${most} nivåer inuti varandra.`,
  'too-many-entries': ({ most }) =>
    `Filen har för många poster. Gränsen är ${most}, och lägre för JSON och XML.`,
  'too-many-to-solve': ({ most }) => `Lösaren klarar en ordbank med högst ${most} poster.`,
  unclear: ({ lines, ways }) =>
    `Filen börjar med ”${lines[0]}” och kan läsas på flera sätt. Ange ett av dessa: ${ways.map((way) => wayAsFlags(way).map(quotedIfSpaced).join(' ')).join(', ')}.` +
    (ways.some(({ column }) => column === 'all')
      ? ' --column NAMN läser första raden som rubrikrad, all tar varje cell, headings tar kategorierna från översta raden och rows från vänstra kolumnen.'
      : ''),
  'no-such-column': ({ name, names }) =>
    `Kolumnen ”${name}” finns inte. Ange --column med en av dessa: ${names}.`,
  'no-such-sheet': ({ name, names }) =>
    `Bladet ”${name}” finns inte. Ange --sheet med ett av dessa: ${names}.`,
  'not-a-workbook':
    'Det är en skadad arbetsbok eller ett skadat zip-arkiv. Spara om filen som .xlsx eller CSV.',
  'open-quote': ({ line }) => `Ett citat på rad ${line} avslutas inte, eller slutar mitt i sin cell.`,
  'long-row': ({ most }) => `en cell eller rad är längre än gränsen på ${most} tecken`,
  layout: ({ kind, column }) => LAYOUTS[kind] + (column === null ? '' : ` (orden står i kolumn ${column})`),
  'read-as': ({ layout, sheet, line, first }, say) =>
    `${sheet === null ? 'Filen' : `Bladet ”${sheet}”`} lästes som ${say(layout)}. Första posten${line === null ? '' : `, på rad ${line}`}: ${first}`,
  'odd-entries': ({ count, line }) =>
    `Några ord har ovanliga tecken och kan ha lästs fel (${count}${line === null ? '' : `, från rad ${line}`}).`,
  'held-back-by-format': 'i format 1 får ett ord bara stå en gång (ändra formatraden till: wordbank 2)',
  'now-format-2': 'Filen har nu format 2, där ett ord får stå två gånger. Version 1.0 kan inte öppna den.',
  'unknown-language': ({ tag }) => `Alfabetet för språket ”${tag}” är okänt, så ”en” används i stället.`,

  cannot: ({ verb, name, reason }, say) => `Det går inte att ${VERBS[verb]} ${name}. ${say(reason)}`,
  'about-file': ({ name, reason }, say) => `${name}: ${say(reason)}`,
  system: ({ errno, message }) => SYSTEM_ERRORS[errno] ?? message,
  'too-large': ({ mebibytes }) => `Filen är större än gränsen på ${mebibytes} MiB.`,
  'unpacks-too-large': ({ mebibytes }) => `Uppackad är filen större än gränsen på ${mebibytes} MiB.`,
  'cannot-create': ({ extension }) =>
    `Hangman kan läsa filer av typen ${extension} men inte skriva dem. Ange en fil som slutar på .txt, .csv eller .json.`,
  'bank-overridden': ({ used, unused }) =>
    `Bara en --bank räknas: ${used} används, men inte ${unused}. Slå ihop listor med hangman words import.`,
  'no-files': 'Här finns inga filer, så det går inte att byta ordbank.',
  'not-a-file': 'Det är en mapp, en enhet eller ett rör, inte en fil.',
  'file-read-only': 'Filen är skrivskyddad.',
  'file-changed': 'Något annat ändrade filen alldeles nyss. Försök igen.',
  'file-exists': 'Filen finns redan. Välj ett annat namn eller ersätt den med --force.',
  'file-is-bank': 'Det är själva ordbanken. Välj ett annat namn.',
  'never-rewritten': ({ command }) =>
    `En fil med det här upplägget skrivs aldrig om. Konvertera den med: ${command}`,
  'cannot-hold-edit': ({ command }) =>
    `Filens upplägg eller teckenkodning klarar inte den ändringen. Konvertera den med: ${command}`,
  'skipped-entries': ({ count, line, reason, command }, say) => {
    const details = [line === null ? '' : `rad ${line}`, typeof reason === 'string' ? '' : say(reason)]
      .filter(Boolean)
      .join(': ');
    return `${plural(count, { one: '# post', other: '# poster' })} hoppades över${details && ` (${details})`}. Visa ${count > 1 ? 'dem' : 'den'} med: ${command}`;
  },
  'not-unicode': ({ encoding }) =>
    `Filen är inte i Unicode och lästes som ${encoding}. Ange --encoding om bokstäverna ser fel ut.`,
  'own-copy': ({ path }) => `Din egen kopia av ordbanken finns nu i ${path}`,
  'bank-read-only': 'Den här ordbanken går inte att ändra.',
  'told-to-fail': ({ port }) => `Porten ”${port}” var inställd på att misslyckas.`,
};
