import { es as spanishRule } from 'make-plural/cardinals';
import type { FileKind, LayoutKind } from '../../../game/problem.js';
import { excerpt } from '../../../game/text.js';
import { wayAsFlags } from '../../ways.js';
import { type ProblemWordings, pluralsBy } from '../wording.js';

const plural = pluralsBy(spanishRule);
const characters = (amount: number): string => plural(amount, { one: '# carácter', other: '# caracteres' });

const SYSTEM_ERRORS: Record<string, string> = {
  ENOENT: 'No existe ese archivo o carpeta.',
  ENOTDIR: 'Una parte de la ruta no es una carpeta.',
  EISDIR: 'Es una carpeta, no un archivo.',
  EEXIST: 'Ya hay otra cosa en su lugar.',
  EACCES: 'No tienes permiso.',
  EPERM: 'No tienes permiso, u otro programa lo tiene abierto.',
  EBUSY: 'Otro programa lo tiene abierto.',
  EROFS: 'El disco es de solo lectura.',
  ENOSPC: 'El disco está lleno.',
  EDQUOT: 'Se ha agotado la cuota de disco.',
  EFBIG: 'El disco está lleno o el archivo supera el tamaño máximo.',
  ELOOP: 'Sus enlaces forman un bucle.',
  ENAMETOOLONG: 'El nombre es demasiado largo.',
  ELOCKED: 'Otro hangman lo está editando todavía. Inténtalo de nuevo.',
};

const quotedIfSpaced = (text: string): string => (/^[-\p{L}\p{N}]+$/u.test(text) ? text : `"${text}"`);

const FILE_KINDS: Record<FileKind, string> = {
  zip: 'un archivo zip, un documento o una hoja de cálculo que no es .xlsx',
  office: 'un documento, o una hoja de cálculo antigua o protegida',
  pdf: 'un PDF',
  rtf: 'un documento de texto enriquecido',
  compressed: 'un archivo comprimido',
  binary: 'un archivo binario',
  markup: 'una página web o un XML que no es KVTML',
  program: 'parte de un programa',
};

const LAYOUTS: Record<LayoutKind, string> = {
  own: 'un banco de palabras de este juego',
  list: 'una lista simple',
  cells: 'una palabra en cada celda',
  spaced: 'una lista separada por espacios',
  pairs: 'palabras con sus pistas',
  table: 'una tabla',
  categoryRows: 'una fila por categoría',
  categoryColumns: 'una columna por categoría',
  anki: 'una exportación de Anki',
  hunspell: 'un diccionario de hunspell',
  json: 'JSON',
  kvtml: 'KVTML',
  code: 'una lista de cadenas en código fuente',
};

const VERBS = {
  read: 'leer',
  edit: 'editar',
  write: 'escribir',
  update: 'actualizar',
  record: 'guardar el historial en',
};

export const problems: ProblemWordings = {
  'no-letter': 'no tiene ninguna letra',
  'control-character': 'tiene un carácter de control',
  'lost-letter': 'una de sus letras se perdió al guardar o al escribir',
  'several-entries': 'es más de una entrada (si lleva coma, ponla entre "comillas")',
  'too-long': ({ most }) => `tiene más de ${characters(most)}`,
  'on-line': ({ line, reason }, say) => `en la línea ${line}, ${say(reason)}`,

  'empty-bank': ({ bank }, say) =>
    `No hay ninguna palabra en ${say(bank)}. Añade una desde el menú o con: hangman words add PALABRA`,
  'no-category': ({ bank, category, known }, say) =>
    `No existe la categoría «${category}» en ${say(bank)}. ${known.length ? `Puedes elegir: ${excerpt(known.join(', '), 300)}` : 'No tiene categorías'}.`,
  'ambiguous-category': ({ category, known }) =>
    `Varias categorías empiezan por «${category}»: ${excerpt(known.join(', '), 300)}.`,
  'no-length': ({ bank, category, min, max }, say) =>
    `No hay palabras de ${min === max ? '' : `${min} a `}${plural(max, { one: '# letra', other: '# letras' })} en ${category === null ? say(bank) : `la categoría «${category}»`}. Prueba otro valor de --length.`,

  'nothing-to-resume': 'No hay ninguna partida a medias.',
  'nothing-due': 'No hay palabras que repasar.',
  'no-record-to-review':
    'No se guarda historial, así que no hay nada que repasar. Indica --player NOMBRE o juega en un terminal.',
  'no-record':
    'No se guarda historial, así que no hay partidas a medias. Indica --player NOMBRE o juega en un terminal.',

  'not-a-length': 'Escribe el número de letras: por ejemplo, 7, o 3 5 si son dos palabras.',
  'not-places': 'Escribe sus posiciones (los números bajo la palabra), como 2 5, o «no».',
  'nothing-to-undo': 'Aún no hay ninguna respuesta que deshacer.',
  'no-such-place': ({ most }) => `Las posiciones van del 1 al ${most}. No pasa nada.`,
  'place-taken': ({ place, letter }) =>
    `Me dijiste que la letra ${place} es «${letter}». Si fue un despiste, escribe «deshacer».`,

  'not-a-record': 'No es un historial de hangman.',
  'damaged-lines': ({ count, first }) =>
    plural(count, {
      one: `La línea ${first} está dañada y se ha omitido.`,
      other: `Se han omitido # líneas dañadas a partir de la línea ${first}.`,
    }),
  'record-not-kept': ({ reason }, say) => `No se está guardando el historial. ${say(reason)}`,

  'newer-format': ({ version }) =>
    `Está en el formato ${version}, de una versión más reciente. Actualiza hangman para usarlo.`,
  'bad-format-line': ({ version }) =>
    `Su línea de formato indica la versión «${version}». Debería decir: # format: wordbank 1`,
  'not-a-list': ({ kind }) =>
    `No es una lista simple, sino ${FILE_KINDS[kind]}. Guarda antes el archivo como CSV o texto.`,
  broken: ({ format, line }) =>
    `Parece ${format}, pero tiene un error${line === null ? '' : ` en la línea ${line}`}.`,
  'too-deep': ({ most }) => `Tiene más de ${most} niveles de anidamiento.`,
  'too-many-entries': ({ most }) => `Tiene demasiadas entradas. El límite es ${most}, o menos en JSON y XML.`,
  'too-many-to-solve': ({ most }) => `Para adivinar, el banco puede tener ${most} entradas como máximo.`,
  unclear: ({ lines, ways }) =>
    `Empieza por «${lines[0]}» y se puede leer de varias maneras. Indica una de estas: ${ways.map((way) => wayAsFlags(way).map(quotedIfSpaced).join(' ')).join(', ')}.` +
    (ways.some(({ column }) => column === 'all')
      ? ' --column NOMBRE toma la primera fila como encabezado, all toma todas las celdas, y headings o rows toman las categorías de arriba o de la izquierda.'
      : ''),
  'no-such-column': ({ name, names }) =>
    `No tiene ninguna columna «${name}». Valores posibles de --column: ${names}.`,
  'no-such-sheet': ({ name, names }) =>
    `No tiene ninguna hoja «${name}». Valores posibles de --sheet: ${names}.`,
  'not-a-workbook': 'Es un libro de cálculo o un archivo zip dañado. Guárdalo de nuevo como .xlsx o CSV.',
  'open-quote': ({ line }) =>
    `En la línea ${line} hay unas comillas que no se cierran, o que no terminan su celda.`,
  'long-row': ({ most }) => `una celda o fila supera el límite de ${characters(most)}`,
  layout: ({ kind, column }) =>
    LAYOUTS[kind] + (column === null ? '' : ` (palabras en la columna ${column})`),
  'read-as': ({ layout, sheet, line, first }, say) =>
    `${sheet === null ? 'Se' : `La hoja «${sheet}» se`} ha leído como ${say(layout)}. Primera entrada${line === null ? '' : `, en la línea ${line}`}: ${first}`,
  'odd-entries': ({ count, line }) =>
    `Algunas palabras tienen signos extraños y quizá se hayan leído mal (${count}${line === null ? '' : `, desde la línea ${line}`}).`,
  'held-back-by-format':
    'el formato 1 no admite palabras repetidas (cambia la línea de formato a: wordbank 2)',
  'now-format-2':
    'Ahora está en el formato 2, que admite palabras repetidas. La versión 1.0 no puede abrirlo.',
  'unknown-language': ({ tag }) =>
    `No se conoce el alfabeto del idioma «${tag}», así que se usa el inglés (en).`,

  cannot: ({ verb, name, reason }, say) => `No se puede ${VERBS[verb]} ${name}. ${say(reason)}`,
  'about-file': ({ name, reason }, say) => `${name}: ${say(reason)}`,
  system: ({ errno, message }) => SYSTEM_ERRORS[errno] ?? message,
  'too-large': ({ mebibytes }) => `Supera el límite de ${mebibytes} MiB.`,
  'unpacks-too-large': ({ mebibytes }) => `Al descomprimirse supera el límite de ${mebibytes} MiB.`,
  'cannot-create': ({ extension }) =>
    `hangman lee archivos ${extension}, pero no puede escribirlos. Indica un archivo .txt, .csv o .json.`,
  'bank-overridden': ({ used, unused }) =>
    `Solo cuenta un --bank: se usa ${used}, no ${unused}. Para unir listas, usa hangman words import.`,
  'no-files': 'Aquí no hay archivos, así que no se puede cambiar de banco.',
  'not-a-file': 'Es una carpeta, un dispositivo o una tubería, no un archivo.',
  'file-read-only': 'Es de solo lectura.',
  'file-changed': 'Otro programa acaba de modificarlo. Inténtalo de nuevo.',
  'file-exists': 'Ya existe. Elige otro nombre o reemplázalo con --force.',
  'file-is-bank': 'Es el banco de palabras. Elige otro nombre.',
  'never-rewritten': ({ command }) =>
    `Los archivos con esta estructura nunca se modifican. Conviértelo con: ${command}`,
  'cannot-hold-edit': ({ command }) =>
    `Su estructura o su codificación no admite ese cambio. Conviértelo con: ${command}`,
  'skipped-entries': ({ count, line, reason, command }, say) => {
    const details = [line === null ? '' : `línea ${line}`, typeof reason === 'string' ? '' : say(reason)]
      .filter(Boolean)
      .join(': ');
    return `${plural(count, { one: 'Se ha omitido # entrada', other: 'Se han omitido # entradas' })}${details && ` (${details})`}. Para ${count > 1 ? 'verlas' : 'verla'}: ${command}`;
  },
  'not-unicode': ({ encoding }) =>
    `No es Unicode y se ha leído como ${encoding}. Si las letras se ven mal, indica --encoding.`,
  'own-copy': ({ path }) => `Tu copia del banco está ahora en ${path}`,
  'bank-read-only': 'Este banco no se puede editar.',
  'told-to-fail': ({ port }) => `Se ha pedido que falle el puerto ${port}.`,
};
