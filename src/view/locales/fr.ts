// Model-written. A label ends in a space, since French has one before its colon.
import { fr as frenchRule } from 'make-plural/cardinals';
import type { Translation } from './translation.js';
import { pluralsBy, uncapitalised } from './wording.js';

const plural = pluralsBy(frenchRule);
const entries = plural({ one: '# entrée', other: '# entrées' });
const words = plural({ one: '# mot', other: '# mots' });
const letters = plural({ one: '# lettre', other: '# lettres' });
const times = plural({ one: 'une fois', other: '# fois' });
const misses = plural({ one: '# erreur', other: '# erreurs' });
const pupils = plural({ one: '# élève', other: '# élèves' });
const daysRunning = plural({ one: '# jour', other: '# jours de suite' });
const rounds = plural({ one: '# partie', other: '# parties' });
const wins = plural({ one: '# gagnée', other: '# gagnées' });
const losses = plural({ one: '# perdue', other: '# perdues' });
const characters = plural({ one: '# caractère', other: '# caractères' });

const EXAMPLE = '[Animaux] hamster (court dans une roue)';

export const fr: Translation = {
  questions: {
    menu: { ask: 'Menu' },
    rules: { ask: 'Règles' },
    category: { ask: 'Catégorie' },
    difficulty: { ask: 'Difficulté' },
    secret: {
      ask: 'Mot secret :',
      help: [
        'Toi qui devines, ne regarde pas !',
        "L'autre tape un mot ou une expression : rien ne sera dévoilé.",
      ],
      onHelp: 'Tape le mot à faire deviner',
    },
    clue: { ask: 'Indice (ou Entrée pour ne pas en donner) :', onHelp: 'Tape un indice, ou rien' },
    guess: {
      ask: ({ guess }) => `Propose ${guess} :`,
      askForKey: ({ guess }) => `Tape ${guess} :`,
      onHelp: ({ guess }) => `Tape ${guess}, « ? » pour un indice ou « ! » pour abandonner`,
    },
    again: {
      ask: 'Une autre partie ? (o/n)',
      askInPractice: 'Mot suivant ? (o/n)',
      onHelp: 'Tape oui (o) ou non (n)',
    },
    summary: { ask: 'Appuie sur Entrée pour continuer :', onHelp: 'Ne tape rien' },
    length: {
      ask: 'Combien de lettres ?',
      help: [
        'Pense à un mot, et je vais le deviner.',
        'Pour une expression, donne la longueur de chaque mot : 3 5',
      ],
      onHelp: 'Tape le nombre de lettres, par exemple 7, ou 3 5 pour deux mots',
    },
    places: {
      ask: ({ letter }) => `Y a-t-il un « ${letter} » ? Où ça ?`,
      onHelp: 'Tape les positions de la lettre, par exemple 2 5, ou « non », ou « annuler »',
    },
    wordBank: { ask: 'Banque de mots' },
    add: {
      ask: 'Ajouter :',
      help: ["Tape un mot ou une expression. La catégorie et l'indice sont facultatifs :", EXAMPLE],
      onHelp: `Tape un mot ou une entrée complète, comme ${EXAMPLE}`,
    },
    remove: {
      ask: 'Retirer :',
      help: ['Tape une entrée, ou juste une partie pour la chercher.'],
      onHelp: 'Tape le mot à retirer',
    },
    search: {
      ask: 'Chercher :',
      help: ["Tape une partie d'un mot ou de son indice, puis choisis l'entrée à modifier."],
      onHelp: "Tape une partie d'un mot ou de son indice",
    },
    change: {
      ask: 'Remplacer par :',
      help: [`Donne l'entrée complète, comme : ${EXAMPLE}`],
      onHelp: "Tape l'entrée corrigée, ou rien pour la laisser telle quelle",
    },
    switch: {
      ask: 'Fichier :',
      help: ["Tape le nom d'une liste ou d'un classeur, à utiliser jusqu'à la fin du jeu."],
      onHelp: "Tape le nom d'un fichier",
    },
    way: { ask: 'Dans quelle colonne est le mot ?', help: ['Cette liste peut se lire de plusieurs façons.'] },
  },
  choices: {
    PLAY: 'commencer une partie',
    RESUME: 'reprendre la partie :',
    DAILY: 'le mot du jour, le même pour tout le monde',
    REVERSE: 'pense à un mot, et je le devine',
    FRIEND: "à deux : une personne tape un mot, l'autre le devine",
    CHOOSE_RULES: 'choisir les règles du jeu',
    EDIT_WORDS: 'voir et modifier la banque de mots',
    CHOOSE_CATEGORY: 'catégorie actuelle :',
    CHOOSE_DIFFICULTY: 'niveau actuel :',
    ADD: 'ajouter un mot ou une expression',
    REMOVE: 'chercher une entrée et la retirer',
    SEARCH: 'chercher une entrée en tapant, et la modifier',
    SWITCH: 'utiliser une autre liste',
    BACK: 'revenir en arrière',
    QUIT: 'quitter le jeu',
  },
  help: {
    menu: "Tape le nom ou le numéro d'un choix",
    line: 'Tape ta réponse',
    inFull: (what) =>
      `${what}, puis appuie sur Entrée. /say redit où tu en es, /back revient en arrière et /quit quitte le jeu.`,
  },
  notices: {
    'not-a-letter': 'Seules les lettres comptent. Tu ne perds rien.',
    'too-many-letters': 'Ça fait trop de lettres à la fois. Tu ne perds rien.',
    'not-the-solution': 'Il faut une seule lettre ou la solution entière. Tu ne perds rien.',
    'wrong-alphabet': 'Le mot est dans un autre alphabet. Vérifie ton clavier. Tu ne perds rien.',
    position: 'Voici où tu en es.',
    timeout: 'Le temps est écoulé : ça compte comme une erreur.',
    'taken-back': 'Réponse annulée.',
    'no-hint': "Il n'y a plus d'aide pour ce mot.",
    'unknown-choice': "Ce choix n'est pas dans le menu. Donne un nom ou un numéro.",
    'pasted-choice': ({ choice }) => `Un texte collé ou tapé à l'avance ne permet pas de choisir ${choice}.`,
    'line-too-long': 'Cette ligne dépasse 64 Kio : elle a été ignorée.',
    edited: ({ word }) => `Tu as modifié « ${word} ».`,
    'bad-entry': ({ reason }) => `Ça ne convient pas : ${reason}.`,
    'save-failed': ({ reason }) => `Rien n'a été enregistré. ${reason}`,
  },
  moves: {
    hit: (guess, hits) => `Bien vu : « ${guess} » apparaît ${times(hits)}.`,
    miss: (letter) => `Raté : il n'y a pas de « ${letter} ».`,
    wordMiss: "Raté : ce n'est pas le bon mot.",
    repeated: 'Tu as déjà essayé ça. Tu ne perds rien.',
    bothRepeated: 'Tu as déjà essayé les deux. Tu ne perds rien.',
    tooLong: (most) => `Aucun mot ne dépasse ${most} caractères. Tu ne perds rien.`,
  },
  advice: {
    nothingLeft: 'Il ne reste rien à deviner.',
    noneFits: (letter) => `Essaie « ${letter} ». Aucun mot connu ne va, mais la lettre est courante.`,
    open: (letter, percent) => `Essaie « ${letter} ». Tu as environ ${percent} % de chances.`,
    oneFits: (letter) => `Essaie « ${letter} », présent dans le seul mot connu possible.`,
    manyFit: (letter, percent, count) =>
      `Essaie « ${letter} », présent dans ${percent} % des ${count} mots connus possibles.`,
    asHint: (advice) => `Une idée : ${uncapitalised(advice)}`,
  },
  edits: {
    added: (word) => `Tu as ajouté « ${word} ».`,
    addedMany: (count) => `Tu as ajouté ${entries(count)}.`,
    alreadyHad: (count) => `La banque en avait déjà ${count}.`,
    duplicate: (word) => `« ${word} » est déjà dans la banque.`,
    duplicates: (count) => `Les ${count} entrées sont déjà dans la banque.`,
    removed: (word) => `Tu as retiré « ${word} ».`,
    removedMany: (count) => `Tu as retiré ${entries(count)}.`,
    absent: (word) => `« ${word} » n'est pas dans la banque.`,
    similar: (list) => `On y trouve : ${list}.`,
  },
  replies: { yes: ['oui', 'o'], no: ['non', 'n'], undo: ['annuler', 'annule', 'a'] },
  rules: {
    unlimited: 'sans limite',
    oneLetter: 'une lettre à la fois',
    twoLetters: 'une ou deux lettres à la fois',
    solution: 'une lettre ou la solution entière',
    word: 'lettre ou mot ; un mot faux coûte une vie',
    noEnter: 'sans touche Entrée',
    noPause: "les parties s'enchaînent",
  },
  guess: { one: 'une lettre', two: 'une ou deux lettres', solution: 'ou la solution', word: 'ou un mot' },
  entries,
  lives: plural({ one: '# vie', other: '# vies' }),
  banks: {
    builtIn: 'la banque du jeu',
    dictionary: 'le dictionnaire',
    memory: 'la banque en mémoire',
    page: 'la copie de cette page',
  },
  menus: {
    rules: 'Règles ',
    words: 'Mots ',
    any: 'peu importe',
    wholeBank: 'toute la banque de mots',
    unlimitedLives: 'vies illimitées',
    difficulties: { easy: 'facile', medium: 'moyen', hard: 'difficile' },
    evil: 'gardien tricheur',
    exact: 'les accents comptent',
    practice: 'apprendre les mots de la banque, avec leurs indices',
    review: (due) => `${words(due)} à réviser`,
    turnEvilOn: 'activer le gardien qui esquive tes lettres',
    turnEvilOff: 'désactiver le gardien qui esquive tes lettres',
    evilHelp: [
      'Le gardien pioche dans le dictionnaire, sauf avec --bank ou une catégorie.',
      'Il ajoute des vies quand la partie en a besoin, sauf avec --lives.',
    ],
    timer: (seconds) => `${seconds} s par essai`,
    dailyDone: 'voir le résultat du jour',
    daily: 'le mot du jour',
    dailyStreak: (count) => `déjà ${daysRunning(count)}`,
    list: 'voir les entrées',
    turnPage: 'changer de page',
    page: (number, count) => `Page ${number} sur ${count}`,
    found: (text) => `Résultats pour « ${text} »`,
    undo: (entry) => `récupérer ${entry}`,
    undoMany: (count) => `récupérer ${entries(count)}`,
    noEntries: "Aucune entrée pour l'instant",
    actions: { add: 'ajouter', remove: 'retirer', edit: 'modifier' },
    retry: (action, entry) => `réessayer : ${action} ${entry}`,
    andMore: plural({ one: 'et # autre', other: 'et # autres' }),
  },
  round: {
    used: 'Déjà essayé ',
    missed: 'Raté ',
    misses: 'Erreurs ',
    attemptsLeft: 'Essais restants ',
    clue: 'Indice ',
    hintsUsed: 'Aides utilisées ',
    none: 'rien',
    keeper: (count) => `Le gardien tricheur esquive tes lettres : il lui reste ${words(count)}.`,
    won: 'Bravo, tu as gagné !',
    gaveUp: 'Tu as abandonné.',
    ranOut: "Tu n'as plus d'essais.",
    wordWas: 'Le mot était :',
    captions: { won: '★ GAGNÉ ! ★', lost: "PLUS D'ESSAIS", gaveUp: 'ABANDON' },
    next: 'Mot suivant ',
    signs: (examples) => `Les accents comptent. Pas la bonne touche ? Tape ${examples}`,
    daily: (day) => `mot du ${day}`,
    timeLeft: 'Temps restant ',
    timeLimit: 'Temps par essai ',
  },
  practice: {
    name: 'entraînement',
    review: 'révision',
    word: (number, total) => `mot ${number} sur ${total}`,
    again: 'nouvel essai',
    summary: (done, total) => `Tu as trouvé ${words(done)} sur ${total}.`,
    noneMissed: "Tu n'as raté aucun mot.",
    missed: 'Mots à revoir :',
    lost: (count) => `raté ${count} fois`,
    wrong: (guesses) => `erreurs : ${guesses}`,
  },
  reverse: {
    name: "à l'envers",
    help: 'Donne ses positions (comme 2 5) ou « non ». « annuler » efface une réponse.',
    caption: 'TROUVÉ !',
    guessed: (word) => `Ton mot est « ${word} ». J'ai gagné !`,
    beaten: "Tu as gagné : je n'ai pas trouvé ton mot.",
  },
  share: {
    won: (count) => `Gagné avec ${misses(count)}`,
    lost: (count) => `Perdu avec ${misses(count)}`,
    andHints: plural({ one: 'et # aide', other: 'et # aides' }),
  },
  stats: {
    none: "Aucune partie n'a encore été enregistrée.",
    played: 'Parties ',
    rounds: ({ played, won, lost }, percent) =>
      `${played}, dont ${wins(won)} (${percent} %) et ${losses(lost)}`,
    streak: 'Série ',
    best: ({ streak, bestStreak }) => `${streak}, record : ${bestStreak}`,
    daily: 'Mot du jour ',
    dailies: ({ played, streak, bestStreak }) =>
      `${rounds(played)}, ${daysRunning(streak)}, record : ${bestStreak}`,
    missesPerRound: 'Erreurs par partie',
    missedMost: 'Mots les plus souvent ratés',
    wholeClass: (count) => `La classe : ${pupils(count)}`,
    missedByClass: 'Mots les plus souvent ratés par la classe',
    pupils,
    won: 'gagné',
    lost: 'perdu',
  },
  keys: {
    clue: 'indice',
    advice: 'conseil',
    giveUp: 'abandon',
    choose: 'Flèches ou numéro, puis Entrée',
    pickMatch: 'Flèches pour choisir',
    back: 'Échap retour',
    quit: 'Ctrl-D quitter',
    enterGivesUp: 'Entrée pour abandonner.',
    oneLetter: (wordRules) => `Seule la première lettre compte. Les règles ${wordRules} acceptent les mots.`,
  },
  screen: {
    score: ({ won, lost }) => `${wins(won)}, ${losses(lost)}`,
    streak: (rounds) => `Série : ${rounds}`,
    working: 'Un instant',
    goodbye: "Merci d'avoir joué.",
    tooShort: '(Agrandis la fenêtre pour voir la suite.)',
    scroll: (count) => `(fais défiler pour voir les ${count} choix)`,
    watchAt: (address) => `Suis la partie sur ${address}`,
  },
  spoken: {
    hit: (letter, place) => `Oui, la lettre ${letter} est en position ${place}.`,
    hits: (letter, places) => `Oui, la lettre ${letter} est aux positions ${places}.`,
    miss: (letter) => `Non, la lettre ${letter} n'y est pas.`,
    wordMiss: "Non, ce n'est pas le bon mot.",
    attemptsLeft: plural({ one: 'Il te reste # essai.', other: 'Il te reste # essais.' }),
    misses: plural({ one: '# erreur.', other: '# erreurs.' }),
    word: (length) => `Le mot compte ${letters(length)}.`,
    phrase: (count, lengths) => `L'expression compte ${count} mots, de ${lengths} lettres.`,
    and: 'et',
    category: (name) => `Catégorie : ${name}.`,
    spelt: (letters) => `Ça s'écrit ${letters}.`,
    howToAnswer: "Appuie sur Entrée après chaque réponse. Tape /help pour avoir de l'aide.",
    blank: 'blanc',
    punctuation: {
      ' ': 'espace',
      '-': "trait d'union",
      "'": 'apostrophe',
      ',': 'virgule',
      '.': 'point',
      ':': 'deux-points',
      ';': 'point-virgule',
      '?': "point d'interrogation",
      '!': "point d'exclamation",
      '"': 'guillemet',
      '(': 'parenthèse ouvrante',
      ')': 'parenthèse fermante',
      '/': 'barre oblique',
      '&': 'esperluette',
      '`': 'accent grave',
      '^': 'accent circonflexe',
      '~': 'tilde',
      '*': 'astérisque',
      _: 'tiret bas',
    },
    symbol: 'symbole',
  },
  problems: {
    'no-letter': "il n'y a aucune lettre",
    'control-character': 'il y a un caractère de contrôle',
    'lost-letter': "une lettre s'est perdue à l'enregistrement ou à la saisie",
    'several-entries': 'il y a plusieurs entrées (pour garder une virgule, mets des "guillemets")',
    'too-long': ({ most }) => `il y a plus de ${characters(most)}`,
    'on-line': ({ line, reason }) => `à la ligne ${line}, ${reason}`,

    'empty-bank': ({ bank }) =>
      `Il n'y a aucun mot dans ${bank}. Ajoutes-en un depuis le menu, ou avec : hangman words add MOT`,
    'nothing-to-resume': "Il n'y a aucune partie à reprendre.",
    'nothing-due': 'Aucun mot à réviser. Bravo !',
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
    'record-not-kept': ({ reason }) => `L'historique n'est pas enregistré. ${reason}`,

    'newer-format': ({ version }) =>
      `Le fichier est au format ${version}, d'une version plus récente. Mets hangman à jour pour l'utiliser.`,
    'bad-format-line': ({ version }) =>
      `Sa ligne de format indique la version « ${version} ». Il faudrait : # format: wordbank 1`,
    'too-deep': ({ most }) => `Il y a plus de ${most} niveaux d'imbrication.`,
    'too-many-entries': ({ most }) =>
      `Il y a trop d'entrées. La limite est de ${most}, ou moins en JSON et en XML.`,
    'too-many-to-solve': ({ most }) => `Le solveur accepte une banque de ${most} entrées au plus.`,
    'no-such-column': ({ name, names }) =>
      `Il n'y a pas de colonne « ${name} ». Valeurs possibles pour --column : ${names}.`,
    'no-such-sheet': ({ name, names }) =>
      `Il n'y a pas de feuille « ${name} ». Valeurs possibles pour --sheet : ${names}.`,
    'not-a-workbook':
      'Ce classeur ou cette archive zip est illisible. Enregistre à nouveau le fichier en .xlsx ou en CSV.',
    'open-quote': ({ line }) =>
      `À la ligne ${line}, un guillemet n'est pas refermé, ou ne termine pas sa cellule.`,
    'long-row': ({ most }) => `une cellule ou une ligne dépasse la limite de ${characters(most)}`,
    'held-back-by-format':
      "le format 1 n'accepte pas deux fois le même mot (dans la ligne de format, mets : wordbank 2)",
    'now-format-2':
      "Le fichier est passé au format 2, qui accepte deux fois le même mot. La version 1.0 ne peut pas l'ouvrir.",
    'unknown-language': ({ tag }) =>
      `L'alphabet de la langue « ${tag} » est inconnu : celui de l'anglais (en) est utilisé.`,

    'about-file': ({ name, reason }) => `${name} : ${reason}`,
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
    'not-unicode': ({ encoding }) =>
      `Le fichier n'est pas en Unicode et a été lu en ${encoding}. Si ses lettres s'affichent mal, indique --encoding.`,
    'own-copy': ({ path }) => `Ta copie de la banque se trouve maintenant ici : ${path}`,
    'bank-read-only': 'Cette banque ne peut pas être modifiée.',
    'told-to-fail': ({ port }) => `Le port ${port} a reçu l'ordre d'échouer.`,
  },
  problemParts: {
    noCategory: (category, bank) => `Il n'y a pas de catégorie « ${category} » dans ${bank}.`,
    categories: (list) => `On y trouve : ${list}.`,
    noCategories: "On n'y trouve aucune catégorie.",
    ambiguousCategory: (start, list) => `Plusieurs catégories commencent par « ${start} » : ${list}.`,
    noLength: (bank, letters) => `Il n'y a aucun mot de ${letters} dans ${bank}.`,
    noLengthInCategory: (category, letters) =>
      `Il n'y a aucun mot de ${letters} dans la catégorie « ${category} ».`,
    letters,
    letterRange: (min, max) => `${min} à ${letters(max)}`,
    tryAnotherLength: 'Essaie une autre valeur de --length.',

    damagedLine: (line) => `La ligne ${line} est abîmée et a été ignorée.`,
    damagedLines: (count, line) => `${count} lignes abîmées ont été ignorées, à partir de la ligne ${line}.`,
    broken: (format) => `On dirait du ${format}, mais il y a une erreur.`,
    brokenOnLine: (format, line) => `On dirait du ${format}, mais il y a une erreur à la ligne ${line}.`,
    unclear: (start, ways) =>
      `Le fichier commence par « ${start} » et peut se lire de plusieurs façons. Indique au choix : ${ways}.`,
    columnHelp:
      '--column NOM prend la première ligne comme en-tête, all prend toutes les cellules, et headings ou rows prennent les catégories en haut ou à gauche.',
    readAs: (layout) => `Format reconnu : ${layout}.`,
    readSheetAs: (sheet, layout) => `Format reconnu pour la feuille « ${sheet} » : ${layout}.`,
    firstEntry: 'Première entrée :',
    firstEntryOnLine: (line) => `Première entrée, à la ligne ${line} :`,
    oddEntries: 'Certains mots ont des signes inhabituels et sont peut-être mal lus',
    fromLine: (line) => `à partir de la ligne ${line}`,
    skipped: plural({ one: '# entrée ignorée', other: '# entrées ignorées' }),
    line: (line) => `ligne ${line}`,
    toSee: plural({ one: 'Pour la voir :', other: 'Pour les voir :' }),

    inColumn: (column) => `(mots dans la colonne ${column})`,
    layouts: {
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
      code: 'liste de chaînes dans du code',
    },
    notAList: (kind) =>
      `C'est ${kind}, pas une liste simple. Enregistre d'abord le fichier en CSV ou en texte.`,
    fileKinds: {
      zip: 'une archive zip, un document ou un classeur autre que .xlsx',
      office: 'un document, ou un classeur ancien ou verrouillé',
      pdf: 'un PDF',
      rtf: 'un document en texte enrichi',
      compressed: 'un fichier compressé',
      binary: 'un fichier binaire',
      markup: 'une page web, ou du XML autre que KVTML',
      program: 'un morceau de programme',
    },
    cannot: (verb, name) => `Impossible ${verb} ${name}.`,
    verbs: {
      read: 'de lire',
      edit: 'de modifier',
      write: "d'écrire",
      update: 'de mettre à jour',
      record: "d'enregistrer l'historique dans",
    },
    systemErrors: {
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
    },
  },
};
