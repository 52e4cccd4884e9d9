// Model-written.
import { de as germanRule } from 'make-plural/cardinals';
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

const plural = pluralsBy(germanRule);
const entries = (amount: number): string => plural(amount, { one: '# Eintrag', other: '# Einträge' });
const lives = (amount: number): string => `${amount} Leben`;
const days = (amount: number): string => plural(amount, { one: '# Tag', other: '# Tage' });
const words = (amount: number): string => plural(amount, { one: '# Wort', other: '# Wörter' });
const pupils = (amount: number): string => plural(amount, { one: '# Person', other: '# Personen' });

const DIFFICULTIES: Record<Difficulty, string> = { easy: 'leicht', medium: 'mittel', hard: 'schwer' };
const ACTIONS: Record<Edit['action'], string> = { add: 'hinzufügen', remove: 'entfernen', edit: 'ändern' };

function move({ kind, text, hits }: Move): string {
  if (hits > 0) return `Treffer: „${text}“ kommt ${plural(hits, { one: 'einmal', other: '#-mal' })} vor.`;
  return kind === 'word' ? 'Daneben: Das ist nicht das Wort.' : `Daneben: „${text}“ kommt nicht vor.`;
}

const percent = (odds: number, isOpen: boolean): string =>
  `${Math.min(isOpen ? 99 : 100, Math.floor(odds * 100 + 1e-9))} %`;

function advice({ letter, candidates, odds }: Advice, isOpen = false): string {
  if (letter === null) return 'Es gibt nichts mehr zu raten.';
  if (odds === null) return `Probier „${letter}“. Es ist häufig, doch kein bekanntes Wort passt.`;
  if (isOpen) return `Probier „${letter}“. Die Chance liegt bei etwa ${percent(odds, true)}.`;
  const other = `in ${percent(odds, false)} der # passenden Wörter`;
  return `Probier „${letter}“. Es steckt ${plural(candidates, { one: 'im einzigen bekannten Wort, das passt', other })}.`;
}

function ruleSummary(rules: RuleSet): string {
  const letters = rules.lettersPerGuess === 1 ? 'je ein Buchstabe' : 'je 1 oder 2 Buchstaben';
  const guess = {
    dropped: letters,
    refused: letters,
    solution: 'Buchstabe oder ganze Lösung',
    word: 'Buchstabe oder Wort; falsches Wort kostet eins',
  }[rules.longerInput];
  const limit = rules.lives === null ? 'unbegrenzt' : lives(rules.lives);
  const pace = rules.afterRound === 'deal' ? ', Runden ohne Pause' : '';
  return `${limit}, ${rules.sentBy === 'key' ? 'ohne Enter' : guess}${pace}`;
}

function oneGuess({ lettersPerGuess, longerInput }: RuleSet): string {
  const or = { dropped: '', refused: '', solution: ' oder die Lösung', word: ' oder ein Wort' }[longerInput];
  return `${lettersPerGuess === 1 ? 'einen Buchstaben' : 'ein oder zwei Buchstaben'}${or}`;
}

const TYPED: Record<Exclude<PromptId, 'guess'>, string> = {
  ...forEachOf(
    ['menu', 'rules', 'category', 'difficulty', 'wordBank', 'way'],
    'Tippe den Namen oder die Nummer deiner Wahl',
  ),
  secret: 'Tippe das Wort, das erraten werden soll',
  clue: 'Tippe einen Hinweis oder nichts',
  again: 'Tippe ja oder nein',
  length: 'Tippe die Zahl der Buchstaben, etwa 7, oder 3 5 für zwei Wörter',
  places: 'Tippe die Stellen des Buchstabens, etwa 2 5, oder nein oder rückgängig (r)',
  add: 'Tippe ein Wort oder einen ganzen Eintrag: [Tiere] Hamster (läuft im Rad)',
  remove: 'Tippe das Wort, das du entfernen willst',
  search: 'Tippe einen Teil des Wortes oder seines Hinweises',
  change: 'Tippe den geänderten Eintrag oder nichts, wenn er so bleiben soll',
  switch: 'Tippe den Namen einer Datei',
  summary: 'Tippe nichts',
};

const questions: Questions = {
  menu: { ask: 'Menü' },
  rules: { ask: 'Regeln' },
  category: { ask: 'Kategorie' },
  difficulty: { ask: 'Schwierigkeit' },
  secret: {
    ask: 'Geheimes Wort:',
    help: ['Wer rät, schaut weg. Tippe ein Wort oder eine Wendung: Niemand sieht es.'],
  },
  clue: { ask: 'Hinweis (oder nur Enter):' },
  guess: {
    ask: ({ round, settings }, isOneKey) =>
      `${isOneKey ? 'Drücke' : 'Rate'} ${oneGuess(round?.rules ?? settings.rules)}:`,
  },
  again: { ask: ({ practice }) => (practice ? 'Nächstes Wort? (j/n)' : 'Noch eine Runde? (j/n)') },
  summary: { ask: 'Weiter mit Enter:' },
  length: {
    ask: 'Wie viele Buchstaben?',
    help: ['Denk dir ein Wort aus, und ich errate es.', 'Bei mehreren Wörtern gib jede Länge an: 3 5'],
  },
  places: { ask: ({ reverse }) => `Kommt ein „${reverse?.guess?.letter}“ vor? Wo?` },
  wordBank: { ask: 'Wortliste' },
  add: {
    ask: 'Hinzufügen:',
    help: [
      'Tippe ein Wort oder eine Wendung, wenn du magst mit Kategorie und Hinweis:',
      '[Tiere] Hamster (läuft im Rad)',
    ],
  },
  remove: { ask: 'Entfernen:', help: ['Tippe einen Eintrag oder einen Teil davon, um ihn zu suchen.'] },
  search: {
    ask: 'Suchen:',
    help: ['Tippe einen Teil von Wort oder Hinweis und wähle einen Eintrag zum Ändern.'],
  },
  change: { ask: 'Ändern in:', help: ['Gib den ganzen Eintrag an, etwa so: [Tiere] Hamster (läuft im Rad)'] },
  switch: {
    ask: 'Datei:',
    help: ['Tippe den Namen einer Liste oder Arbeitsmappe. Sie gilt bis zum Beenden.'],
  },
  way: {
    ask: 'In welcher Spalte steht das Wort?',
    help: ['Diese Liste lässt sich auf mehrere Arten lesen.'],
  },
};

const choices: Record<PlainChoice, string> = {
  PLAY: 'eine Runde spielen',
  RESUME: 'weiterspielen:',
  DAILY: 'das Wort des Tages, für alle gleich',
  REVERSE: 'du denkst dir ein Wort aus, ich rate',
  FRIEND: 'zu zweit: eine Person tippt ein Wort, die andere rät',
  CHOOSE_RULES: 'die Spielregeln wählen',
  EDIT_WORDS: 'die Wortliste ansehen und bearbeiten',
  CHOOSE_CATEGORY: 'Kategorie, zurzeit:',
  CHOOSE_DIFFICULTY: 'Schwierigkeit, zurzeit:',
  ADD: 'ein Wort oder eine Wendung hinzufügen',
  REMOVE: 'einen Eintrag suchen und entfernen',
  SEARCH: 'einen Eintrag suchen und bearbeiten',
  SWITCH: 'eine andere Liste verwenden',
  BACK: 'zurück',
  QUIT: 'das Spiel beenden',
};

const notices: NoticeWordings = {
  hit: ({ moves }) => moves.map(move).join(' '),
  miss: ({ moves }) => moves.map(move).join(' '),
  repeated: ({ parts }) => `${parts.length > 1 ? 'Beides' : 'Das'} hast du schon probiert. Macht nichts.`,
  'not-a-letter': 'Nur Buchstaben zählen. Macht nichts.',
  'too-many-letters': 'Das sind zu viele Buchstaben auf einmal. Macht nichts.',
  'too-long': `Kein Wort ist länger als ${MAX_WORD_LENGTH} Zeichen. Macht nichts.`,
  'not-the-solution': 'Es zählt nur ein Buchstabe oder die ganze Lösung. Macht nichts.',
  'wrong-alphabet': 'Das Wort nutzt ein anderes Alphabet. Prüfe deine Tastatur. Macht nichts.',
  help: ({ prompt, rules }) =>
    `${prompt === 'guess' ? `Tippe ${oneGuess(rules)}, ? für eine Hilfe oder ! zum Aufgeben` : TYPED[prompt]}. Drücke dann Enter. /say wiederholt den Spielstand, /back geht zurück, /quit beendet das Spiel.`,
  position: 'So steht es gerade.',
  'nothing-due': 'Du musst gerade kein Wort wiederholen. Gut gemacht!',
  clue: ({ clue }) => `Hinweis: ${clue}`,
  advice: (notice) => `Nur geraten: ${advice(notice.advice, notice.isOpen)}`,
  timeout: 'Die Zeit ist um. Das zählt als Fehler.',
  'taken-back': 'Zurückgenommen.',
  'bad-reply': ({ reason }, say) => say(reason),
  'no-hint': 'Für dieses Wort gibt es keine Hilfe mehr.',
  'unknown-choice': 'Das steht nicht in diesem Menü. Gib einen Namen oder eine Nummer ein.',
  'line-too-long': 'Diese Zeile ist länger als 64 KiB und wurde nicht verwendet.',
  added: ({ word, given, saved }) =>
    given === 1
      ? `„${word}“ hinzugefügt.`
      : `${entries(saved)} hinzugefügt.${saved < given ? ` ${plural(given - saved, { one: '# stand', other: '# standen' })} schon in der Wortliste.` : ''}`,
  duplicate: ({ word, given }) =>
    `${given === 1 ? `„${word}“ steht` : `Alle ${given} stehen`} schon in der Wortliste.`,
  removed: ({ word, given, saved }) => `${given === 1 ? `„${word}“` : entries(saved)} entfernt.`,
  edited: ({ word }) => `„${word}“ geändert.`,
  absent: ({ word, similar }) =>
    `„${word}“ steht nicht in der Wortliste.${similar.length ? ` Dafür gibt es: ${similar.join(', ')}.` : ''}`,
  'bad-entry': ({ reason }, say) => `Das geht leider nicht: ${say(reason)}.`,
  'save-failed': ({ reason }, say) => `Nicht gespeichert. ${say(reason)}`,
  'read-only': ({ reason }, say) => say(reason),
  'deal-failed': ({ reason }, say) => say(reason),
  'open-failed': ({ reason }, say) => say(reason),
  'list-failed': ({ reason }, say) => say(reason),
  'advice-failed': ({ reason }, say) => say(reason),
  'dodge-failed': ({ reason }, say) => say(reason),
};

export const de: Catalogue = {
  questions,
  choices,
  notices,
  problems,
  spoken,
  replies: { yes: ['ja', 'j'], no: ['nein', 'n'], undo: ['rückgängig', 'r'] },
  ruleSummary,
  advice,
  entries,
  banks: {
    builtIn: 'die eingebaute Wortliste',
    dictionary: 'das Wörterbuch',
    memory: 'die Wortliste im Arbeitsspeicher',
    page: 'eine Kopie auf dieser Seite',
  },
  menus: {
    rules: 'Regeln',
    words: 'Wörter',
    any: 'beliebig',
    wholeBank: 'die ganze Wortliste',
    lives: (amount: number | null): string => (amount === null ? 'unendlich viele Leben' : lives(amount)),
    difficulty: (level: Difficulty): string => DIFFICULTIES[level],
    evil: 'fieser Gegner',
    exact: 'Umlaute und Akzente zählen',
    practice: 'die Wörter der Liste mit ihren Hinweisen üben',
    review: (due: number): string => `${words(due)} zum Wiederholen`,
    turnEvil: (isOn: boolean): string =>
      `fiesen Gegner ${isOn ? 'einschalten' : 'ausschalten'}: Er weicht dir beim Raten aus`,
    evilHelp: [
      'Ohne --bank oder Kategorie nimmt der Gegner Wörter aus dem Wörterbuch.',
      'Ohne --lives gibt er dir mehr Leben, wenn eine Runde sie braucht.',
    ],
    timer: (seconds: number): string => `${seconds} s pro Versuch`,
    daily: ({ dailyStreak, isDailyDone }: Standing): string =>
      `${isDailyDone ? 'dein Ergebnis von heute ansehen' : 'das Wort des Tages, für alle gleich'}${dailyStreak ? ` (${days(dailyStreak)} in Folge)` : ''}`,
    list: 'die Einträge ansehen',
    turnPage: 'umblättern',
    page: (number: number, count: number): string => `Seite ${number} von ${count}`,
    found: (text: string): string => `Treffer für „${text}“`,
    undo: ({ entry, others }: Edit): string =>
      `zurückholen: ${others.length ? entries(others.length + 1) : formatEntry(entry)}`,
    noEntries: 'Noch keine Einträge',
    retry: ({ action, others }: Edit, entry: string): string =>
      `noch einmal ${ACTIONS[action]}: ${entry}${others.length ? ` und ${plural(others.length, { one: '# weiteren', other: '# weitere' })}` : ''}`,
  },
  round: {
    used: 'Probiert',
    missed: 'Daneben',
    misses: 'Fehler',
    attemptsLeft: 'Versuche übrig',
    clue: 'Hinweis',
    hintsUsed: 'Genutzte Hilfen',
    none: 'keine',
    keeper: (amount: number): string => `Der fiese Gegner weicht dir aus: noch ${words(amount)} übrig.`,
    won: 'Glückwunsch, du hast gewonnen!',
    gaveUp: 'Du hast aufgegeben.',
    ranOut: 'Du hast keine Versuche mehr.',
    wordWas: 'Das Wort war:',
    captions: { won: '★ GEWONNEN ★', lost: 'KEINE VERSUCHE MEHR', gaveUp: 'AUFGEGEBEN' },
    next: 'Nächstes Wort',
    signs: (examples: string): string => `Umlaute und Akzente zählen. Taste fehlt? Tippe: ${examples}`,
    daily: (day: string): string => `Wort des Tages ${day}`,
    timeLeft: 'Restzeit',
    timeLimit: 'Zeit pro Versuch',
    seconds: (amount: number): string => `${amount} s`,
  },
  practice: {
    name: 'Übung',
    review: 'Wiederholung',
    word: (number: number, total: number, isAgain: boolean): string =>
      `Wort ${number} von ${total}${isAgain ? ', noch einmal' : ''}`,
    summary: (done: number, total: number): string =>
      `Du hast ${done} von ${plural(total, { one: '# Wort', other: '# Wörtern' })} erraten.`,
    noneMissed: 'Kein Wort ging daneben.',
    missed: 'Schau dir diese Wörter noch einmal an:',
    slip: (times: number, wrong: string): string =>
      `${plural(times, { one: 'einmal', other: '#-mal' })} verloren${wrong && `, falsch: ${wrong}`}`,
  },
  reverse: {
    name: 'Rollentausch',
    help: 'Nenne die Stellen, etwa 2 5, oder tippe nein. Vertan? Tippe rückgängig (r).',
    caption: 'ERRATEN',
    guessed: (word: string): string => `Dein Wort ist „${word}“. Ich habe gewonnen!`,
    beaten: 'Du hast gewonnen: Ich habe dein Wort nicht gefunden.',
  },
  share: {
    title: (day: string): string => `Hangman ${day}`,
    verdict: (isWon: boolean, misses: number, hints: number): string =>
      `${isWon ? 'Gewonnen' : 'Verloren'} mit ${plural(misses, { one: '# Fehler', other: '# Fehlern' })}${hints ? ` und ${plural(hints, { one: '# Hilfe', other: '# Hilfen' })}` : ''}`,
  },
  stats: {
    none: 'Bisher wurde keine Runde gespeichert.',
    played: 'Gespielt',
    rounds: ({ played, won, lost }: Stats): string =>
      `${played}, davon ${won} gewonnen (${Math.floor((100 * won) / played)} %), ${lost} verloren`,
    streak: 'Serie',
    best: ({ streak, bestStreak }: Streaks): string => `${streak}, Rekord ${bestStreak}`,
    daily: 'Wort des Tages',
    dailies: ({ played, streak, bestStreak }: Stats['daily']): string =>
      `${played} gespielt, ${days(streak)} in Folge, Rekord ${bestStreak}`,
    missesPerRound: 'Fehler pro Runde',
    missedMost: 'Am häufigsten nicht erraten',
    wholeClass: (amount: number): string => `Die Klasse: ${pupils(amount)}`,
    missedByClass: 'In der Klasse am häufigsten nicht erraten',
    pupils,
    won: 'gewonnen',
    lost: 'verloren',
  },
  keys: {
    clue: 'Hinweis',
    advice: 'Tipp',
    giveUp: 'aufgeben',
    choose: 'Pfeiltasten oder Zahl, dann Enter',
    pickMatch: 'Pfeiltasten wählen Treffer',
    back: 'Esc zurück',
    quit: 'Strg+D Ende',
    enterGivesUp: 'Mit Enter gibst du auf.',
    oneLetter: (wordRules: string | undefined): string =>
      `Nur der erste Buchstabe zählt.${wordRules ? ` Die Regeln „${wordRules}“ erlauben Wörter.` : ''}`,
    notAhead: (choice: string): string =>
      `Eingefügter oder vorab getippter Text kann „${choice}“ nicht auswählen.`,
  },
  screen: {
    title: 'Hangman',
    score: ({ won, lost }: { won: number; lost: number }): string => `${won} gewonnen, ${lost} verloren`,
    streak: (rounds: number): string => `Serie: ${rounds}`,
    working: 'Einen Moment',
    goodbye: 'Danke fürs Spielen.',
    tooShort: '(Für den Rest ist das Fenster zu niedrig.)',
    scroll: (count: number): string => `(scrollen für alle ${count})`,
    watchAt: (address: string): string => `Zuschauen unter ${address}`,
  },
};
