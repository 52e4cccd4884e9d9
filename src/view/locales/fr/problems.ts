import { fr as frenchRule } from 'make-plural/cardinals';
import type { FileKind, LayoutKind } from '../../../game/problem.js';
import { excerpt } from '../../../game/text.js';
import { wayAsFlags } from '../../ways.js';
import { type ProblemWordings, pluralsBy } from '../wording.js';

const plural = pluralsBy(frenchRule);
const characters = (amount: number): string => plural(amount, { one: '# caractère', other: '# caractères' });

const SYSTEM_ERRORS: Record<string, string> = {
  ENOENT: "Ce fichier ou ce dossier n'existe pas.",
  ENOTDIR: "Une partie du chemin n'est pas un dossier.",
  EISDIR: "C'est un dossier, pas un fichier.",
  EEXIST: 'Autre chose occupe déjà sa place.',
  EACCES: "L'accès est refusé.",
  EPERM: "L'accès est refusé, ou le fichier est ouvert dans un autre programme.",
  EBUSY: 'Le fichier est ouvert dans un autre programme.',
  EROFS: 'Le disque est en lecture seule.',
  ENOSPC: 'Le disque est plein.',
  EDQUOT: "Le quota d'espace disque est atteint.",
  EFBIG: 'Le disque est plein, ou le fichier dépasse la taille maximale.',
  ELOOP: 'Ses liens tournent en rond.',
  ENAMETOOLONG: 'Son nom est trop long.',
  ELOCKED: 'Un autre hangman est en train de le modifier. Réessaie.',
};

const quotedIfSpaced = (text: string): string => (/^[-\p{L}\p{N}]+$/u.test(text) ? text : `"${text}"`);

const FILE_KINDS: Record<FileKind, string> = {
  zip: 'une archive zip, un document ou un classeur autre que .xlsx',
  office: 'un document, ou un classeur ancien ou verrouillé',
  pdf: 'un PDF',
  rtf: 'un document en texte enrichi',
  compressed: 'un fichier compressé',
  binary: 'un fichier binaire',
  markup: 'une page web, ou du XML autre que KVTML',
  program: 'un morceau de programme',
};

const LAYOUTS: Record<LayoutKind, string> = {
  own: 'banque de mots de ce jeu',
  list: 'liste simple',
  cells: 'un mot par cellule',
  spaced: 'liste séparée par des espaces',
  pairs: 'mots avec leurs indices',
  table: 'tableau',
  categoryRows: 'une ligne par catégorie',
  categoryColumns: 'une colonne par catégorie',
  anki: 'export Anki',
  hunspell: 'dictionnaire hunspell',
  json: 'JSON',
  kvtml: 'KVTML',
  code: 'liste de chaînes dans du code',
};

const VERBS = {
  read: 'de lire',
  edit: 'de modifier',
  write: "d'écrire",
  update: 'de mettre à jour',
  record: "d'enregistrer l'historique dans",
};

export const problems: ProblemWordings = {
  'no-letter': "il n'y a aucune lettre",
  'control-character': 'il y a un caractère de contrôle',
  'lost-letter': "une lettre s'est perdue à l'enregistrement ou à la saisie",
  'several-entries': 'il y a plusieurs entrées (pour garder une virgule, mets des "guillemets")',
  'too-long': ({ most }) => `il y a plus de ${characters(most)}`,
  'on-line': ({ line, reason }, say) => `à la ligne ${line}, ${say(reason)}`,

  'empty-bank': ({ bank }, say) =>
    `Il n'y a aucun mot dans ${say(bank)}. Ajoutes-en un depuis le menu, ou avec : hangman words add MOT`,
  'no-category': ({ bank, category, known }, say) =>
    `Il n'y a pas de catégorie « ${category} » dans ${say(bank)}. ${known.length ? `On y trouve : ${excerpt(known.join(', '), 300)}` : "On n'y trouve aucune catégorie"}.`,
  'ambiguous-category': ({ category, known }) =>
    `Plusieurs catégories commencent par « ${category} » : ${excerpt(known.join(', '), 300)}.`,
  'no-length': ({ bank, category, min, max }, say) =>
    `Il n'y a aucun mot de ${min === max ? '' : `${min} à `}${plural(max, { one: '# lettre', other: '# lettres' })} dans ${category === null ? say(bank) : `la catégorie « ${category} »`}. Essaie une autre valeur de --length.`,

  'nothing-to-resume': "Il n'y a aucune partie à reprendre.",
  'nothing-due': 'Aucun mot à réviser.',
  'no-record-to-review':
    "Sans historique, il n'y a aucun mot à réviser. Indique --player NOM, ou joue dans un terminal.",
  'no-record':
    "Sans historique, il n'y a aucune partie à reprendre. Indique --player NOM, ou joue dans un terminal.",

  'not-a-length': 'Donne le nombre de lettres, par exemple 7, ou 3 5 pour deux mots.',
  'not-places': 'Donne ses positions (les numéros sous le mot), comme 2 5, ou « non ».',
  'nothing-to-undo': "Il n'y a pas encore de réponse à annuler.",
  'no-such-place': ({ most }) => `Les positions vont de 1 à ${most}. Tu ne perds rien.`,
  'place-taken': ({ place, letter }) =>
    `Tu m'as dit que la lettre ${place} est « ${letter} ». En cas d'erreur, tape « annuler ».`,

  'not-a-record': "Ce n'est pas un historique de hangman.",
  'damaged-lines': ({ count, first }) =>
    plural(count, {
      one: `La ligne ${first} est abîmée et a été ignorée.`,
      other: `# lignes abîmées ont été ignorées, à partir de la ligne ${first}.`,
    }),
  'record-not-kept': ({ reason }, say) => `L'historique n'est pas enregistré. ${say(reason)}`,

  'newer-format': ({ version }) =>
    `Le fichier est au format ${version}, d'une version plus récente. Mets hangman à jour pour l'utiliser.`,
  'bad-format-line': ({ version }) =>
    `Sa ligne de format indique la version « ${version} ». Il faudrait : # format: wordbank 1`,
  'not-a-list': ({ kind }) =>
    `C'est ${FILE_KINDS[kind]}, pas une liste simple. Enregistre d'abord le fichier en CSV ou en texte.`,
  broken: ({ format, line }) =>
    `On dirait du ${format}, mais il y a une erreur${line === null ? '' : ` à la ligne ${line}`}.`,
  'too-deep': ({ most }) => `Il y a plus de ${most} niveaux d'imbrication.`,
  'too-many-entries': ({ most }) =>
    `Il y a trop d'entrées. La limite est de ${most}, ou moins en JSON et en XML.`,
  'too-many-to-solve': ({ most }) => `Le solveur accepte une banque de ${most} entrées au plus.`,
  unclear: ({ lines, ways }) =>
    `Le fichier commence par « ${lines[0]} » et peut se lire de plusieurs façons. Indique au choix : ${ways.map((way) => wayAsFlags(way).map(quotedIfSpaced).join(' ')).join(', ')}.` +
    (ways.some(({ column }) => column === 'all')
      ? ' --column NOM prend la première ligne comme en-tête, all prend toutes les cellules, et headings ou rows prennent les catégories en haut ou à gauche.'
      : ''),
  'no-such-column': ({ name, names }) =>
    `Il n'y a pas de colonne « ${name} ». Valeurs possibles pour --column : ${names}.`,
  'no-such-sheet': ({ name, names }) =>
    `Il n'y a pas de feuille « ${name} ». Valeurs possibles pour --sheet : ${names}.`,
  'not-a-workbook':
    'Ce classeur ou cette archive zip est illisible. Enregistre à nouveau le fichier en .xlsx ou en CSV.',
  'open-quote': ({ line }) =>
    `À la ligne ${line}, un guillemet n'est pas refermé, ou ne termine pas sa cellule.`,
  'long-row': ({ most }) => `une cellule ou une ligne dépasse la limite de ${characters(most)}`,
  layout: ({ kind, column }) => LAYOUTS[kind] + (column === null ? '' : ` (mots dans la colonne ${column})`),
  'read-as': ({ layout, sheet, line, first }, say) =>
    `Format reconnu${sheet === null ? '' : ` pour la feuille « ${sheet} »`} : ${say(layout)}. Première entrée${line === null ? '' : `, à la ligne ${line}`} : ${first}`,
  'odd-entries': ({ count, line }) =>
    `Certains mots ont des signes inhabituels et sont peut-être mal lus (${count}${line === null ? '' : `, à partir de la ligne ${line}`}).`,
  'held-back-by-format':
    "le format 1 n'accepte pas deux fois le même mot (dans la ligne de format, mets : wordbank 2)",
  'now-format-2':
    "Le fichier est passé au format 2, qui accepte deux fois le même mot. La version 1.0 ne peut pas l'ouvrir.",
  'unknown-language': ({ tag }) =>
    `L'alphabet de la langue « ${tag} » est inconnu : celui de l'anglais (en) est utilisé.`,

  cannot: ({ verb, name, reason }, say) => `Impossible ${VERBS[verb]} ${name}. ${say(reason)}`,
  'about-file': ({ name, reason }, say) => `${name} : ${say(reason)}`,
  system: ({ errno, message }) => SYSTEM_ERRORS[errno] ?? message,
  'too-large': ({ mebibytes }) => `Le fichier dépasse la limite de ${mebibytes} Mio.`,
  'unpacks-too-large': ({ mebibytes }) =>
    `Une fois décompressé, le fichier dépasse la limite de ${mebibytes} Mio.`,
  'cannot-create': ({ extension }) =>
    `hangman lit les fichiers ${extension}, mais ne sait pas en écrire. Indique un fichier .txt, .csv ou .json.`,
  'bank-overridden': ({ used, unused }) =>
    `Un seul --bank compte : c'est ${used}, et pas ${unused}. Pour réunir des listes, utilise hangman words import.`,
  'no-files': "Il n'y a pas de fichiers ici : impossible de changer de banque.",
  'not-a-file': "C'est un dossier, un périphérique ou un tube, pas un fichier.",
  'file-read-only': 'Le fichier est en lecture seule.',
  'file-changed': 'Un autre programme vient de modifier le fichier. Réessaie.',
  'file-exists': 'Ce fichier existe déjà. Choisis un autre nom, ou remplace-le avec --force.',
  'file-is-bank': "C'est la banque de mots. Choisis un autre nom.",
  'never-rewritten': ({ command }) =>
    `Un fichier de ce type n'est jamais réécrit. Convertis-le avec : ${command}`,
  'cannot-hold-edit': ({ command }) =>
    `Sa structure ou son encodage ne permet pas cette modification. Convertis-le avec : ${command}`,
  'skipped-entries': ({ count, line, reason, command }, say) => {
    const details = [line === null ? '' : `ligne ${line}`, typeof reason === 'string' ? '' : say(reason)]
      .filter(Boolean)
      .join(' : ');
    return `${plural(count, { one: '# entrée ignorée', other: '# entrées ignorées' })}${details && ` (${details})`}. Pour ${count > 1 ? 'les' : 'la'} voir : ${command}`;
  },
  'not-unicode': ({ encoding }) =>
    `Le fichier n'est pas en Unicode et a été lu en ${encoding}. Si ses lettres s'affichent mal, indique --encoding.`,
  'own-copy': ({ path }) => `Ta copie de la banque se trouve maintenant ici : ${path}`,
  'bank-read-only': 'Cette banque ne peut pas être modifiée.',
  'told-to-fail': ({ port }) => `Le port ${port} a reçu l'ordre d'échouer.`,
};
