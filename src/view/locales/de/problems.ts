import { de as germanRule } from 'make-plural/cardinals';
import type { FileKind, LayoutKind } from '../../../game/problem.js';
import { excerpt } from '../../../game/text.js';
import { wayAsFlags } from '../../ways.js';
import { type ProblemWordings, pluralsBy } from '../wording.js';

const plural = pluralsBy(germanRule);

const SYSTEM_ERRORS: Record<string, string> = {
  ENOENT: 'Diese Datei oder diesen Ordner gibt es nicht.',
  ENOTDIR: 'Ein Teil des Pfades ist kein Ordner.',
  EISDIR: 'Das ist ein Ordner, keine Datei.',
  EEXIST: 'An dieser Stelle liegt schon etwas anderes.',
  EACCES: 'Der Zugriff wurde verweigert.',
  EPERM: 'Der Zugriff wurde verweigert, oder ein anderes Programm hat die Datei geöffnet.',
  EBUSY: 'Ein anderes Programm hat die Datei geöffnet.',
  EROFS: 'Das Laufwerk ist schreibgeschützt.',
  ENOSPC: 'Das Laufwerk ist voll.',
  EDQUOT: 'Dein Speicherplatz ist aufgebraucht.',
  EFBIG: 'Das Laufwerk ist voll, oder die Datei ist zu groß.',
  ELOOP: 'Die Verknüpfungen führen im Kreis herum.',
  ENAMETOOLONG: 'Der Name ist zu lang.',
  ELOCKED: 'Ein anderes Hangman bearbeitet die Datei noch. Versuch es noch einmal.',
};

const quotedIfSpaced = (text: string): string => (/^[-\p{L}\p{N}]+$/u.test(text) ? text : `"${text}"`);

const FILE_KINDS: Record<FileKind, string> = {
  zip: 'ein ZIP-Archiv, ein Dokument oder eine Tabelle in einem anderen Format als .xlsx',
  office: 'ein Dokument oder eine alte oder geschützte Tabelle',
  pdf: 'ein PDF',
  rtf: 'ein RTF-Dokument',
  compressed: 'eine komprimierte Datei',
  binary: 'eine Binärdatei',
  markup: 'eine Webseite oder eine andere XML-Datei als KVTML',
  program: 'ein Teil eines Programms',
};

const LAYOUTS: Record<LayoutKind, string> = {
  own: 'Wortliste im Hangman-Format',
  list: 'einfache Liste',
  cells: 'ein Wort pro Zelle',
  spaced: 'durch Leerzeichen getrennte Liste',
  pairs: 'Wörter mit Hinweisen',
  table: 'Tabelle',
  categoryRows: 'eine Zeile pro Kategorie',
  categoryColumns: 'eine Spalte pro Kategorie',
  anki: 'Anki-Export',
  hunspell: 'Hunspell-Wörterbuch',
  json: 'JSON',
  kvtml: 'KVTML',
  code: 'Liste von Zeichenketten in Programmcode',
};

const VERBS = {
  read: 'lesen',
  edit: 'bearbeiten',
  write: 'schreiben',
  update: 'aktualisieren',
  record: 'zum Aufzeichnen verwenden',
} as const;

export const problems: ProblemWordings = {
  'no-letter': 'Der Eintrag enthält keinen Buchstaben',
  'control-character': 'Der Eintrag enthält ein Steuerzeichen',
  'lost-letter': 'Beim Speichern oder Tippen ging ein Buchstabe verloren',
  'several-entries': 'Das sind mehrere Einträge (setze Text mit Komma in "Anführungszeichen")',
  'too-long': ({ most }) => `Der Eintrag ist länger als ${most} Zeichen`,
  'on-line': ({ line, reason }, say) => `${say(reason)} (Zeile ${line})`,

  'empty-bank': ({ bank }, say) =>
    `Keine Wörter gefunden: ${say(bank)} ist leer. Füge eins über das Menü hinzu oder mit: hangman words add WORT`,
  'no-category': ({ bank, category, known }, say) =>
    `Eine Kategorie „${category}“ enthält ${say(bank)} nicht. ${known.length ? `Zur Wahl: ${excerpt(known.join(', '), 300)}` : 'Es gibt dort keine Kategorien'}.`,
  'ambiguous-category': ({ category, known }) =>
    `Mehrere Kategorien beginnen mit „${category}“: ${excerpt(known.join(', '), 300)}.`,
  'no-length': ({ bank, category, min, max }, say) =>
    `Leider enthält ${category === null ? say(bank) : `die Kategorie „${category}“`} kein Wort mit ${min === max ? '' : `${min} bis `}${max} Buchstaben. Probier einen anderen Wert für --length.`,

  'nothing-to-resume': 'Es gibt keine angefangene Runde.',
  'nothing-due': 'Du musst gerade kein Wort wiederholen.',
  'no-record-to-review':
    'Ohne gespeicherten Spielverlauf gibt es nichts zu wiederholen. Gib --player NAME an oder spiele in einem Terminal.',
  'no-record':
    'Ohne gespeicherten Spielverlauf gibt es keine angefangene Runde. Gib --player NAME an oder spiele in einem Terminal.',

  'not-a-length': 'Gib die Zahl der Buchstaben an, etwa 7, oder 3 5 für zwei Wörter.',
  'not-places': 'Nenne die Stellen mit den Zahlen unter dem Wort, etwa 2 5, oder tippe nein.',
  'nothing-to-undo': 'Es gibt noch keine Antwort, die du zurücknehmen kannst.',
  'no-such-place': ({ most }) => `Die Stellen gehen von 1 bis ${most}. Macht nichts.`,
  'place-taken': ({ place, letter }) =>
    `Du hast gesagt, an Stelle ${place} steht „${letter}“. Vertan? Tippe rückgängig (r).`,

  'not-a-record': 'Das ist kein Spielverlauf von Hangman.',
  'damaged-lines': ({ count, first }) =>
    `${plural(count, { one: `Zeile ${first} ist beschädigt und wurde`, other: `# beschädigte Zeilen ab Zeile ${first} wurden` })} übersprungen.`,
  'record-not-kept': ({ reason }, say) => `Der Spielverlauf wird nicht gespeichert. ${say(reason)}`,

  'newer-format': ({ version }) =>
    `Die Datei hat das Format ${version} aus einer neueren Version. Aktualisiere Hangman, um sie zu verwenden.`,
  'bad-format-line': ({ version }) =>
    `Die Formatzeile nennt die Version „${version}“. Richtig wäre: # format: wordbank 1`,
  'not-a-list': ({ kind }) =>
    `Das ist keine einfache Liste, sondern ${FILE_KINDS[kind]}. Speichere die Datei zuerst als CSV oder Text.`,
  broken: ({ format, line, detail }) =>
    `Die Datei sieht aus wie ${format}, ist aber${line === null ? '' : ` in Zeile ${line}`} fehlerhaft: ${detail}`,
  'too-deep': ({ most }) => `Die Datei ist mehr als ${most} Ebenen tief verschachtelt.`,
  'too-many-entries': ({ most }) =>
    `Die Datei hat zu viele Einträge. Erlaubt sind ${most}, bei JSON und XML weniger.`,
  'too-many-to-solve': ({ most }) => `Zum Lösen darf die Wortliste höchstens ${most} Einträge haben.`,
  unclear: ({ lines, ways }) =>
    `Die Datei beginnt mit „${lines[0]}“ und lässt sich auf mehrere Arten lesen. Gib eine davon an: ${ways.map((way) => wayAsFlags(way).map(quotedIfSpaced).join(' ')).join(', ')}.` +
    (ways.some(({ column }) => column === 'all')
      ? ' --column NAME liest die erste Zeile als Kopfzeile, all nimmt jede Zelle, headings nimmt die Kategorien von oben und rows von links.'
      : ''),
  'no-such-column': ({ name, names }) => `Es gibt keine Spalte „${name}“. Zur Wahl für --column: ${names}.`,
  'no-such-sheet': ({ name, names }) =>
    `Es gibt kein Tabellenblatt „${name}“. Zur Wahl für --sheet: ${names}.`,
  'not-a-workbook':
    'Die Arbeitsmappe oder das ZIP-Archiv ist beschädigt. Speichere die Datei neu als .xlsx oder CSV.',
  'open-quote': ({ line }) =>
    `Ein Anführungszeichen in Zeile ${line} wird nicht geschlossen oder steht nicht am Ende der Zelle.`,
  'long-row': ({ most }) => `Eine Zelle oder Zeile ist länger als die erlaubten ${most} Zeichen`,
  layout: ({ kind, column }) => LAYOUTS[kind] + (column === null ? '' : ` (Wörter in Spalte ${column})`),
  'read-as': ({ layout, sheet, line, first }, say) =>
    `${sheet === null ? 'Gelesen' : `Tabellenblatt „${sheet}“ gelesen`} als: ${say(layout)}. Erster Eintrag${line === null ? '' : ` in Zeile ${line}`}: ${first}`,
  'odd-entries': ({ count, line }) =>
    `Manche Wörter enthalten ungewöhnliche Zeichen und sind vielleicht falsch gelesen (${count}${line === null ? '' : `, ab Zeile ${line}`}).`,
  'held-back-by-format': 'Format 1 erlaubt jedes Wort nur einmal (ändere die Formatzeile in: wordbank 2)',
  'now-format-2':
    'Die Datei hat jetzt das Format 2, in dem ein Wort doppelt stehen darf. Version 1.0 kann sie nicht öffnen.',
  'unknown-language': ({ tag }) =>
    `Das Alphabet der Sprache „${tag}“ ist unbekannt, daher wird „en“ verwendet.`,

  cannot: ({ verb, name, reason }, say) => `${name} lässt sich nicht ${VERBS[verb]}. ${say(reason)}`,
  'about-file': ({ name, reason }, say) => `${name}: ${say(reason)}`,
  system: ({ errno, message }) => SYSTEM_ERRORS[errno] ?? message,
  'too-large': ({ mebibytes }) => `Die Datei ist größer als die erlaubten ${mebibytes} MiB.`,
  'unpacks-too-large': ({ mebibytes }) => `Entpackt ist die Datei größer als die erlaubten ${mebibytes} MiB.`,
  'cannot-create': ({ extension }) =>
    `Hangman kann Dateien vom Typ ${extension} lesen, aber nicht schreiben. Gib eine Datei mit der Endung .txt, .csv oder .json an.`,
  'bank-overridden': ({ used, unused }) =>
    `--bank zählt nur einmal: ${used} wird verwendet, ${unused} nicht. Listen kannst du mit hangman words import zusammenführen.`,
  'no-files': 'Hier gibt es keine Dateien, daher lässt sich die Wortliste nicht wechseln.',
  'not-a-file': 'Das ist keine Datei, sondern ein Ordner, ein Gerät oder eine Pipe.',
  'file-read-only': 'Die Datei ist schreibgeschützt.',
  'file-changed': 'Die Datei wurde gerade von anderer Seite geändert. Versuch es noch einmal.',
  'file-exists': 'Die Datei gibt es schon. Wähle einen anderen Namen oder ersetze sie mit --force.',
  'file-is-bank': 'Das ist die Wortliste selbst. Wähle einen anderen Namen.',
  'never-rewritten': ({ command }) =>
    `Eine Datei mit diesem Aufbau wird nie überschrieben. Wandle sie um mit: ${command}`,
  'cannot-hold-edit': ({ command }) =>
    `Der Aufbau oder die Kodierung der Datei lässt diese Änderung nicht zu. Wandle sie um mit: ${command}`,
  'skipped-entries': ({ count, line, reason, command }, say) => {
    const details = [line === null ? '' : `Zeile ${line}`, typeof reason === 'string' ? '' : say(reason)]
      .filter(Boolean)
      .join(': ');
    return `${plural(count, { one: '# Eintrag', other: '# Einträge' })} übersprungen${details && ` (${details})`}. Zum Ansehen: ${command}`;
  },
  'not-unicode': ({ encoding }) =>
    `Die Datei ist nicht in Unicode und wurde als ${encoding} gelesen. Wenn Buchstaben falsch aussehen, gib --encoding an.`,
  'own-copy': ({ path }) => `Deine eigene Kopie der Wortliste liegt jetzt unter ${path}`,
  'bank-read-only': 'Diese Wortliste lässt sich nicht bearbeiten.',
  'told-to-fail': ({ port }) => `Der Port „${port}“ ist wie verlangt fehlgeschlagen.`,
};
