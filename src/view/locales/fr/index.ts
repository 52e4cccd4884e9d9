// Model-written. A label ends in a space, since French has one before its colon.
import { fr as frenchRule } from 'make-plural/cardinals';
import { type Difficulty, MAX_WORD_LENGTH } from '../../../game/entry.js';
import { formatEntry } from '../../../game/notation.js';
import type { Stats, Streaks } from '../../../game/record/tally.js';
import type { Advice, Move } from '../../../game/round.js';
import type { RuleSet } from '../../../game/rules.js';
import type { Edit, Standing } from '../../../machines/ports.js';
import type { PromptId } from '../../../machines/prompts.js';
import type { Catalogue } from '../en/index.js';
import { forEachOf, type NoticeWordings, type PlainChoice, pluralsBy, type Questions } from '../wording.js';
import { problems } from './problems.js';
import { spoken } from './spoken.js';

const plural = pluralsBy(frenchRule);
const entries = (amount: number): string => plural(amount, { one: '# entrée', other: '# entrées' });
const lives = (amount: number): string => plural(amount, { one: '# vie', other: '# vies' });
const words = (amount: number): string => plural(amount, { one: '# mot', other: '# mots' });
const pupils = (amount: number): string => plural(amount, { one: '# élève', other: '# élèves' });
const daysRunning = (amount: number): string => plural(amount, { one: '# jour', other: '# jours de suite' });
const wins = (amount: number): string => plural(amount, { one: '# gagnée', other: '# gagnées' });
const losses = (amount: number): string => plural(amount, { one: '# perdue', other: '# perdues' });

function move({ kind, text, hits }: Move): string {
  if (hits > 0)
    return `Bien vu : « ${text} » apparaît ${plural(hits, { one: 'une fois', other: '# fois' })}.`;
  return kind === 'word' ? "Raté : ce n'est pas le bon mot." : `Raté : il n'y a pas de « ${text} ».`;
}

const percent = (odds: number, isOpen: boolean): string =>
  `${Math.min(isOpen ? 99 : 100, Math.floor(odds * 100 + 1e-9))} %`;

function advice({ letter, candidates, odds }: Advice, isOpen = false): string {
  if (letter === null) return 'Il ne reste rien à deviner.';
  if (odds === null) return `Essaie « ${letter} ». Aucun mot connu ne va, mais la lettre est courante.`;
  if (isOpen) return `Essaie « ${letter} ». Tu as environ ${percent(odds, true)} de chances.`;
  const other = `${percent(odds, false)} des # mots connus possibles`;
  return `Essaie « ${letter} », présent dans ${plural(candidates, { one: 'le seul mot connu possible', other })}.`;
}

function ruleSummary(rules: RuleSet): string {
  const letters = rules.lettersPerGuess === 1 ? 'une lettre à la fois' : 'une ou deux lettres à la fois';
  const guess = {
    dropped: letters,
    refused: letters,
    solution: 'une lettre ou la solution entière',
    word: 'lettre ou mot ; un mot faux coûte une vie',
  }[rules.longerInput];
  const limit = rules.lives === null ? 'sans limite' : lives(rules.lives);
  const pace = rules.afterRound === 'deal' ? ", les parties s'enchaînent" : '';
  return `${limit}, ${rules.sentBy === 'key' ? 'sans touche Entrée' : guess}${pace}`;
}

function oneGuess({ lettersPerGuess, longerInput }: RuleSet): string {
  const or = { dropped: '', refused: '', solution: ' ou la solution', word: ' ou un mot' }[longerInput];
  return `${lettersPerGuess === 1 ? 'une lettre' : 'une ou deux lettres'}${or}`;
}

const EXAMPLE = '[Animaux] hamster (court dans une roue)';

const TYPED: Record<Exclude<PromptId, 'guess'>, string> = {
  ...forEachOf(
    ['menu', 'rules', 'category', 'difficulty', 'wordBank', 'way'],
    "Tape le nom ou le numéro d'un choix",
  ),
  secret: 'Tape le mot à faire deviner',
  clue: 'Tape un indice, ou rien',
  again: 'Tape oui (o) ou non (n)',
  length: 'Tape le nombre de lettres, par exemple 7, ou 3 5 pour deux mots',
  places: 'Tape les positions de la lettre, par exemple 2 5, ou « non », ou « annuler »',
  add: `Tape un mot ou une entrée complète, comme ${EXAMPLE}`,
  remove: 'Tape le mot à retirer',
  search: "Tape une partie d'un mot ou de son indice",
  change: "Tape l'entrée corrigée, ou rien pour la laisser telle quelle",
  switch: "Tape le nom d'un fichier",
  summary: 'Ne tape rien',
};

const questions: Questions = {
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
  },
  clue: { ask: 'Indice (ou Entrée pour ne pas en donner) :' },
  guess: {
    ask: ({ round, settings }, isOneKey) =>
      `${isOneKey ? 'Tape' : 'Propose'} ${oneGuess(round?.rules ?? settings.rules)} :`,
  },
  again: { ask: ({ practice }) => (practice ? 'Mot suivant ? (o/n)' : 'Une autre partie ? (o/n)') },
  summary: { ask: 'Appuie sur Entrée pour continuer :' },
  length: {
    ask: 'Combien de lettres ?',
    help: [
      'Pense à un mot, et je vais le deviner.',
      'Pour une expression, donne la longueur de chaque mot : 3 5',
    ],
  },
  places: { ask: ({ reverse }) => `Y a-t-il un « ${reverse?.guess?.letter} » ? Où ça ?` },
  wordBank: { ask: 'Banque de mots' },
  add: {
    ask: 'Ajouter :',
    help: ["Tape un mot ou une expression. La catégorie et l'indice sont facultatifs :", EXAMPLE],
  },
  remove: { ask: 'Retirer :', help: ['Tape une entrée, ou juste une partie pour la chercher.'] },
  search: {
    ask: 'Chercher :',
    help: ["Tape une partie d'un mot ou de son indice, puis choisis l'entrée à modifier."],
  },
  change: { ask: 'Remplacer par :', help: [`Donne l'entrée complète, comme : ${EXAMPLE}`] },
  switch: {
    ask: 'Fichier :',
    help: ["Tape le nom d'une liste ou d'un classeur, à utiliser jusqu'à la fin du jeu."],
  },
  way: { ask: 'Dans quelle colonne est le mot ?', help: ['Cette liste peut se lire de plusieurs façons.'] },
};

const choices: Record<PlainChoice, string> = {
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
};

const notices: NoticeWordings = {
  hit: ({ moves }) => moves.map(move).join(' '),
  miss: ({ moves }) => moves.map(move).join(' '),
  repeated: ({ parts }) => `Tu as déjà essayé ${parts.length > 1 ? 'les deux' : 'ça'}. Tu ne perds rien.`,
  'not-a-letter': 'Seules les lettres comptent. Tu ne perds rien.',
  'too-many-letters': 'Ça fait trop de lettres à la fois. Tu ne perds rien.',
  'too-long': `Aucun mot ne dépasse ${MAX_WORD_LENGTH} caractères. Tu ne perds rien.`,
  'not-the-solution': 'Il faut une seule lettre ou la solution entière. Tu ne perds rien.',
  'wrong-alphabet': 'Le mot est dans un autre alphabet. Vérifie ton clavier. Tu ne perds rien.',
  help: ({ prompt, rules }) =>
    `${prompt === 'guess' ? `Tape ${oneGuess(rules)}, « ? » pour un indice ou « ! » pour abandonner` : TYPED[prompt]}, puis appuie sur Entrée. /say redit où tu en es, /back revient en arrière et /quit quitte le jeu.`,
  position: 'Voici où tu en es.',
  'nothing-due': 'Aucun mot à réviser. Bravo !',
  clue: ({ clue }) => `Indice : ${clue}`,
  advice: (notice) =>
    `Une idée : ${advice(notice.advice, notice.isOpen).replace(/^./, (first) => first.toLowerCase())}`,
  timeout: 'Le temps est écoulé : ça compte comme une erreur.',
  'taken-back': 'Réponse annulée.',
  'bad-reply': ({ reason }, say) => say(reason),
  'no-hint': "Il n'y a plus d'aide pour ce mot.",
  'unknown-choice': "Ce choix n'est pas dans le menu. Donne un nom ou un numéro.",
  'line-too-long': 'Cette ligne dépasse 64 Kio : elle a été ignorée.',
  added: ({ word, given, saved }) =>
    given === 1
      ? `Tu as ajouté « ${word} ».`
      : `Tu as ajouté ${entries(saved)}.${saved < given ? ` La banque en avait déjà ${given - saved}.` : ''}`,
  duplicate: ({ word, given }) =>
    `${given === 1 ? `« ${word} » est` : `Les ${given} entrées sont`} déjà dans la banque.`,
  removed: ({ word, given, saved }) => `Tu as retiré ${given === 1 ? `« ${word} »` : entries(saved)}.`,
  edited: ({ word }) => `Tu as modifié « ${word} ».`,
  absent: ({ word, similar }) =>
    `« ${word} » n'est pas dans la banque.${similar.length ? ` On y trouve : ${similar.join(', ')}.` : ''}`,
  'bad-entry': ({ reason }, say) => `Ça ne convient pas : ${say(reason)}.`,
  'save-failed': ({ reason }, say) => `Rien n'a été enregistré. ${say(reason)}`,
  'read-only': ({ reason }, say) => say(reason),
  'deal-failed': ({ reason }, say) => say(reason),
  'open-failed': ({ reason }, say) => say(reason),
  'list-failed': ({ reason }, say) => say(reason),
  'advice-failed': ({ reason }, say) => say(reason),
  'dodge-failed': ({ reason }, say) => say(reason),
};

const LEVELS: Record<Difficulty, string> = { easy: 'facile', medium: 'moyen', hard: 'difficile' };
const ACTIONS: Record<Edit['action'], string> = { add: 'ajouter', remove: 'retirer', edit: 'modifier' };

export const fr: Catalogue = {
  questions,
  choices,
  notices,
  problems,
  spoken,
  replies: { yes: ['oui', 'o'], no: ['non', 'n'], undo: ['annuler', 'annule', 'a'] },
  ruleSummary,
  advice,
  entries,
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
    lives: (amount: number | null): string => (amount === null ? 'vies illimitées' : lives(amount)),
    difficulty: (level: Difficulty): string => LEVELS[level],
    evil: 'gardien tricheur',
    exact: 'les accents comptent',
    practice: 'apprendre les mots de la banque, avec leurs indices',
    review: (due: number): string => `${words(due)} à réviser`,
    turnEvil: (isOn: boolean): string =>
      `${isOn ? 'activer' : 'désactiver'} le gardien qui esquive tes lettres`,
    evilHelp: [
      'Le gardien pioche dans le dictionnaire, sauf avec --bank ou une catégorie.',
      'Il ajoute des vies quand la partie en a besoin, sauf avec --lives.',
    ],
    timer: (seconds: number): string => `${seconds} s par essai`,
    daily: ({ dailyStreak, isDailyDone }: Standing): string =>
      `${isDailyDone ? 'voir le résultat du jour' : dailyStreak ? 'le mot du jour' : choices.DAILY}${dailyStreak ? ` (déjà ${daysRunning(dailyStreak)})` : ''}`,
    list: 'voir les entrées',
    turnPage: 'changer de page',
    page: (number: number, count: number): string => `Page ${number} sur ${count}`,
    found: (text: string): string => `Résultats pour « ${text} »`,
    undo: ({ entry, others }: Edit): string =>
      `récupérer ${others.length ? entries(others.length + 1) : formatEntry(entry)}`,
    noEntries: "Aucune entrée pour l'instant",
    retry: ({ action, others }: Edit, entry: string): string =>
      `réessayer : ${ACTIONS[action]} ${entry}${others.length ? ` et ${plural(others.length, { one: '# autre', other: '# autres' })}` : ''}`,
  },
  round: {
    used: 'Déjà essayé ',
    missed: 'Raté ',
    misses: 'Erreurs ',
    attemptsLeft: 'Essais restants ',
    clue: 'Indice ',
    hintsUsed: 'Aides utilisées ',
    none: 'rien',
    keeper: (amount: number): string =>
      `Le gardien tricheur esquive tes lettres : il lui reste ${words(amount)}.`,
    won: 'Bravo, tu as gagné !',
    gaveUp: 'Tu as abandonné.',
    ranOut: "Tu n'as plus d'essais.",
    wordWas: 'Le mot était :',
    captions: { won: '★ GAGNÉ ! ★', lost: "PLUS D'ESSAIS", gaveUp: 'ABANDON' },
    next: 'Mot suivant ',
    signs: (examples: string): string => `Les accents comptent. Pas la bonne touche ? Tape ${examples}`,
    daily: (day: string): string => `mot du ${day}`,
    timeLeft: 'Temps restant ',
    timeLimit: 'Temps par essai ',
    seconds: (amount: number): string => `${amount} s`,
  },
  practice: {
    name: 'entraînement',
    review: 'révision',
    word: (number: number, total: number, isAgain: boolean): string =>
      `mot ${number} sur ${total}${isAgain ? ', nouvel essai' : ''}`,
    summary: (done: number, total: number): string => `Tu as trouvé ${words(done)} sur ${total}.`,
    noneMissed: "Tu n'as raté aucun mot.",
    missed: 'Mots à revoir :',
    slip: (times: number, wrong: string): string => `raté ${times} fois${wrong && `, erreurs : ${wrong}`}`,
  },
  reverse: {
    name: "à l'envers",
    help: 'Donne ses positions (comme 2 5) ou « non ». « annuler » efface une réponse.',
    caption: 'TROUVÉ !',
    guessed: (word: string): string => `Ton mot est « ${word} ». J'ai gagné !`,
    beaten: "Tu as gagné : je n'ai pas trouvé ton mot.",
  },
  share: {
    title: (day: string): string => `Hangman ${day}`,
    verdict: (isWon: boolean, misses: number, hints: number): string =>
      `${isWon ? 'Gagné' : 'Perdu'} avec ${plural(misses, { one: '# erreur', other: '# erreurs' })}${hints ? ` et ${plural(hints, { one: '# aide', other: '# aides' })}` : ''}`,
  },
  stats: {
    none: "Aucune partie n'a encore été enregistrée.",
    played: 'Parties ',
    rounds: ({ played, won, lost }: Stats): string =>
      `${played}, dont ${wins(won)} (${Math.floor((100 * won) / played)} %) et ${losses(lost)}`,
    streak: 'Série ',
    best: ({ streak, bestStreak }: Streaks): string => `${streak}, record : ${bestStreak}`,
    daily: 'Mot du jour ',
    dailies: ({ played, streak, bestStreak }: Stats['daily']): string =>
      `${plural(played, { one: '# partie', other: '# parties' })}, ${daysRunning(streak)}, record : ${bestStreak}`,
    missesPerRound: 'Erreurs par partie',
    missedMost: 'Mots les plus souvent ratés',
    wholeClass: (amount: number): string => `La classe : ${pupils(amount)}`,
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
    oneLetter: (wordRules: string | undefined): string =>
      `Seule la première lettre compte.${wordRules ? ` Les règles ${wordRules} acceptent les mots.` : ''}`,
    notAhead: (choice: string): string =>
      `Un texte collé ou tapé à l'avance ne permet pas de choisir ${choice}.`,
  },
  screen: {
    title: 'Hangman',
    score: ({ won, lost }: { won: number; lost: number }): string => `${wins(won)}, ${losses(lost)}`,
    streak: (rounds: number): string => `Série : ${rounds}`,
    working: 'Un instant',
    goodbye: "Merci d'avoir joué.",
    tooShort: '(Agrandis la fenêtre pour voir la suite.)',
    scroll: (count: number): string => `(fais défiler pour voir les ${count} choix)`,
    watchAt: (address: string): string => `Suis la partie sur ${address}`,
  },
};
