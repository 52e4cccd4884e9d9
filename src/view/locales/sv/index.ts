// Model-written.
import { sv as swedishRule } from 'make-plural/cardinals';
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

const plural = pluralsBy(swedishRule);
const entries = (amount: number): string => plural(amount, { one: '# post', other: '# poster' });
const lives = (amount: number): string => `${amount} liv`;
const days = (amount: number): string => plural(amount, { one: '# dag', other: '# dagar' });
const times = (amount: number): string => plural(amount, { one: 'en gång', other: '# gånger' });
const pupils = (amount: number): string => plural(amount, { one: '# elev', other: '# elever' });

const DIFFICULTIES: Record<Difficulty, string> = { easy: 'lätt', medium: 'medel', hard: 'svår' };
const ACTIONS: Record<Edit['action'], string> = { add: 'lägga till', remove: 'ta bort', edit: 'ändra' };

function move({ kind, text, hits }: Move): string {
  if (hits > 0) return `Träff: ”${text}” finns med ${times(hits)}.`;
  return kind === 'word' ? 'Miss: det är inte rätt ord.' : `Miss: ”${text}” finns inte med.`;
}

const percent = (odds: number, isOpen: boolean): string =>
  `${Math.min(isOpen ? 99 : 100, Math.floor(odds * 100 + 1e-9))} %`;

function advice({ letter, candidates, odds }: Advice, isOpen = false): string {
  if (letter === null) return 'Det finns inget kvar att gissa.';
  if (odds === null) return `Prova ”${letter}”. Inget känt ord passar, men bokstaven är vanlig.`;
  if (isOpen) return `Prova ”${letter}”. Chansen är ungefär ${percent(odds, true)}.`;
  const other = `${percent(odds, false)} av # kända ord som passar`;
  return `Prova ”${letter}”. Bokstaven finns i ${plural(candidates, { one: 'det enda kända ord som passar', other })}.`;
}

function ruleSummary(rules: RuleSet): string {
  const letters = rules.lettersPerGuess === 1 ? 'en bokstav i taget' : '1–2 bokstäver i taget';
  const guess = {
    dropped: letters,
    refused: letters,
    solution: 'en bokstav eller hela lösningen',
    word: 'en bokstav eller ett ord; fel ord kostar ett liv',
  }[rules.longerInput];
  const limit = rules.lives === null ? 'obegränsat' : lives(rules.lives);
  const pace = rules.afterRound === 'deal' ? ', omgångar utan paus' : '';
  return `${limit}, ${rules.sentBy === 'key' ? 'utan Enter' : guess}${pace}`;
}

function oneGuess({ lettersPerGuess, longerInput }: RuleSet): string {
  const or = { dropped: '', refused: '', solution: ' eller lösningen', word: ' eller ett ord' }[longerInput];
  return `${lettersPerGuess === 1 ? 'en bokstav' : 'en eller två bokstäver'}${or}`;
}

const TYPED: Record<Exclude<PromptId, 'guess'>, string> = {
  ...forEachOf(
    ['menu', 'rules', 'category', 'difficulty', 'wordBank', 'way'],
    'Skriv namnet eller numret på ditt val',
  ),
  secret: 'Skriv ordet som den andra ska gissa',
  clue: 'Skriv en ledtråd eller ingenting',
  again: 'Skriv ja eller nej',
  length: 'Skriv antalet bokstäver, till exempel 7, eller 3 5 för två ord',
  places: 'Skriv bokstavens platser, till exempel 2 5, eller nej eller ångra (å)',
  add: 'Skriv ett ord eller en hel post: [Husdjur] hamster (springer i hjul)',
  remove: 'Skriv ordet som ska tas bort',
  search: 'Skriv en del av ett ord eller av dess ledtråd',
  change: 'Skriv posten som den ska vara, eller ingenting för att behålla den',
  switch: 'Skriv namnet på en fil',
  summary: 'Skriv ingenting',
};

const questions: Questions = {
  menu: { ask: 'Meny' },
  rules: { ask: 'Regler' },
  category: { ask: 'Kategori' },
  difficulty: { ask: 'Svårighetsgrad' },
  secret: {
    ask: 'Hemligt ord:',
    help: ['Den som gissar tittar bort. Skriv ett ord eller en fras: texten syns inte.'],
  },
  clue: { ask: 'Ledtråd (eller bara Enter):' },
  guess: {
    ask: ({ round, settings }, isOneKey) =>
      `${isOneKey ? 'Tryck på' : 'Gissa'} ${oneGuess(round?.rules ?? settings.rules)}:`,
  },
  again: { ask: ({ practice }) => (practice ? 'Nästa ord? (j/n)' : 'Spela igen? (j/n)') },
  summary: { ask: 'Tryck på Enter för att fortsätta:' },
  length: {
    ask: 'Hur många bokstäver?',
    help: ['Tänk på ett ord, så gissar jag det.', 'Är det en fras anger du längden på varje ord: 3 5'],
  },
  places: { ask: ({ reverse }) => `Finns det något ”${reverse?.guess?.letter}”? Var?` },
  wordBank: { ask: 'Ordbank' },
  add: {
    ask: 'Lägg till:',
    help: [
      'Skriv ett ord eller en fras, med kategori och ledtråd om du vill:',
      '[Husdjur] hamster (springer i hjul)',
    ],
  },
  remove: { ask: 'Ta bort:', help: ['Skriv en post, eller en del av den för att söka.'] },
  search: { ask: 'Sök:', help: ['Skriv en del av ett ord eller en ledtråd och välj en post att ändra.'] },
  change: {
    ask: 'Ändra till:',
    help: ['Skriv hela posten, till exempel: [Husdjur] hamster (springer i hjul)'],
  },
  switch: { ask: 'Fil:', help: ['Skriv namnet på en lista eller arbetsbok. Den gäller tills du avslutar.'] },
  way: { ask: 'I vilken kolumn står ordet?', help: ['Den här listan kan läsas på flera sätt.'] },
};

const choices: Record<PlainChoice, string> = {
  PLAY: 'spela en omgång',
  RESUME: 'fortsätt omgången:',
  DAILY: 'dagens ord, samma för alla',
  REVERSE: 'tänk på ett ord, så gissar jag',
  FRIEND: 'två spelare: en skriver ett ord, den andra gissar',
  CHOOSE_RULES: 'välj spelregler',
  EDIT_WORDS: 'visa och ändra ordbanken',
  CHOOSE_CATEGORY: 'kategori, just nu:',
  CHOOSE_DIFFICULTY: 'svårighetsgrad, just nu:',
  ADD: 'lägg till ett ord eller en fras',
  REMOVE: 'sök upp en post och ta bort den',
  SEARCH: 'sök upp en post och ändra den',
  SWITCH: 'använd en annan lista',
  BACK: 'gå tillbaka',
  QUIT: 'avsluta spelet',
};

const notices: NoticeWordings = {
  hit: ({ moves }) => moves.map(move).join(' '),
  miss: ({ moves }) => moves.map(move).join(' '),
  repeated: ({ parts }) => `Du har redan provat ${parts.length > 1 ? 'båda' : 'det'}. Ingen fara.`,
  'not-a-letter': 'Bara bokstäver räknas. Ingen fara.',
  'too-many-letters': 'Det är för många bokstäver på en gång. Ingen fara.',
  'too-long': `Inget ord är längre än ${MAX_WORD_LENGTH} tecken. Ingen fara.`,
  'not-the-solution': 'Bara en bokstav eller hela lösningen räknas. Ingen fara.',
  'wrong-alphabet': 'Ordet skrivs med ett annat alfabet. Kolla tangentbordet. Ingen fara.',
  help: ({ prompt, rules }) =>
    `${prompt === 'guess' ? `Skriv ${oneGuess(rules)}, ? för ett tips eller ! för att ge upp` : TYPED[prompt]}. Tryck sedan på Enter. /say upprepar läget, /back går tillbaka och /quit avslutar.`,
  position: 'Så här ser läget ut.',
  'nothing-due': 'Inget ord behöver repeteras just nu. Bra jobbat!',
  clue: ({ clue }) => `Ledtråd: ${clue}`,
  advice: (notice) => `Jag chansar. ${advice(notice.advice, notice.isOpen)}`,
  timeout: 'Tiden tog slut, och det räknas som en miss.',
  'taken-back': 'Ångrat.',
  'bad-reply': ({ reason }, say) => say(reason),
  'no-hint': 'Det finns ingen mer hjälp för det här ordet.',
  'unknown-choice': 'Det finns inte i den här menyn. Skriv ett namn eller ett nummer.',
  'line-too-long': 'Raden är längre än 64 KiB och användes inte.',
  added: ({ word, given, saved }) =>
    given === 1
      ? `”${word}” har lagts till.`
      : `${entries(saved)} har lagts till.${saved < given ? ` ${given - saved} fanns redan i ordbanken.` : ''}`,
  duplicate: ({ word, given }) => `${given === 1 ? `”${word}”` : `Alla ${given}`} finns redan i ordbanken.`,
  removed: ({ word, given, saved }) => `${given === 1 ? `”${word}”` : entries(saved)} har tagits bort.`,
  edited: ({ word }) => `”${word}” har ändrats.`,
  absent: ({ word, similar }) =>
    `”${word}” finns inte i ordbanken.${similar.length ? ` Däremot finns: ${similar.join(', ')}.` : ''}`,
  'bad-entry': ({ reason }, say) => `Det går inte att använda: ${say(reason)}.`,
  'save-failed': ({ reason }, say) => `Inte sparat. ${say(reason)}`,
  'read-only': ({ reason }, say) => say(reason),
  'deal-failed': ({ reason }, say) => say(reason),
  'open-failed': ({ reason }, say) => say(reason),
  'list-failed': ({ reason }, say) => say(reason),
  'advice-failed': ({ reason }, say) => say(reason),
  'dodge-failed': ({ reason }, say) => say(reason),
};

export const sv: Catalogue = {
  questions,
  choices,
  notices,
  problems,
  spoken,
  replies: { yes: ['ja', 'j'], no: ['nej', 'n'], undo: ['ångra', 'å'] },
  ruleSummary,
  advice,
  entries,
  banks: {
    builtIn: 'den inbyggda ordbanken',
    dictionary: 'ordlistan',
    memory: 'ordbanken i minnet',
    page: 'en kopia på den här sidan',
  },
  menus: {
    rules: 'Regler',
    words: 'Ord',
    any: 'alla',
    wholeBank: 'hela ordbanken',
    lives: (amount: number | null): string => (amount === null ? 'obegränsat med liv' : lives(amount)),
    difficulty: (level: Difficulty): string => DIFFICULTIES[level],
    evil: 'lömsk motståndare',
    exact: 'prickar och accenter räknas',
    practice: 'öva på ordbankens ord med deras ledtrådar',
    review: (due: number): string => `${due} ord att repetera`,
    turnEvil: (isOn: boolean): string =>
      `${isOn ? 'slå på' : 'stäng av'} motståndaren som smiter undan dina gissningar`,
    evilHelp: [
      'Motståndaren tar ord ur ordlistan om du inte anger --bank eller en kategori.',
      'Du får extra liv när en omgång kräver det, om du inte anger --lives.',
    ],
    timer: (seconds: number): string => `${seconds} s per gissning`,
    daily: ({ dailyStreak, isDailyDone }: Standing): string =>
      `${isDailyDone ? 'visa dagens resultat' : 'dagens ord, samma för alla'}${dailyStreak ? ` (${days(dailyStreak)} i rad)` : ''}`,
    list: 'visa posterna',
    turnPage: 'bläddra',
    page: (number: number, count: number): string => `Sida ${number} av ${count}`,
    found: (text: string): string => `Träffar för ”${text}”`,
    undo: ({ entry, others }: Edit): string =>
      `återställ ${others.length ? entries(others.length + 1) : formatEntry(entry)}`,
    noEntries: 'Inga poster än',
    retry: ({ action, others }: Edit, entry: string): string =>
      `försök igen att ${ACTIONS[action]} ${entry}${others.length ? ` och ${others.length} till` : ''}`,
  },
  round: {
    used: 'Provade',
    missed: 'Fel',
    misses: 'Missar',
    attemptsLeft: 'Försök kvar',
    clue: 'Ledtråd',
    hintsUsed: 'Använda tips',
    none: 'inga',
    keeper: (words: number): string =>
      `Den lömska motståndaren smiter undan dina gissningar: ${words} ord kvar.`,
    won: 'Grattis, du vann!',
    gaveUp: 'Du gav upp.',
    ranOut: 'Dina försök tog slut.',
    wordWas: 'Ordet var:',
    captions: { won: '★ DU VANN ★', lost: 'SLUT PÅ FÖRSÖK', gaveUp: 'DU GAV UPP' },
    next: 'Nästa ord',
    signs: (examples: string): string => `Prickar och accenter räknas. Ingen tangent? Skriv: ${examples}`,
    daily: (day: string): string => `dagens ord ${day}`,
    timeLeft: 'Tid kvar',
    timeLimit: 'Tid per gissning',
    seconds: (amount: number): string => `${amount} s`,
  },
  practice: {
    name: 'övning',
    review: 'repetition',
    word: (number: number, total: number, isAgain: boolean): string =>
      `ord ${number} av ${total}${isAgain ? ', en gång till' : ''}`,
    summary: (done: number, total: number): string => `Du klarade ${done} av ${total} ord.`,
    noneMissed: 'Du missade inga ord.',
    missed: 'Ord att titta på igen:',
    slip: (amount: number, wrong: string): string => `missat ${times(amount)}${wrong && `, fel: ${wrong}`}`,
  },
  reverse: {
    name: 'ombytta roller',
    help: 'Svara med platserna, till exempel 2 5, eller nej. Fel svar? Skriv ångra (å).',
    caption: 'JAG KOM PÅ DET',
    guessed: (word: string): string => `Ditt ord är ”${word}”. Jag vann!`,
    beaten: 'Du vann: jag kom inte på ditt ord.',
  },
  share: {
    title: (day: string): string => `Hangman ${day}`,
    verdict: (isWon: boolean, misses: number, hints: number): string =>
      `${isWon ? 'Vinst' : 'Förlust'} med ${plural(misses, { one: '# miss', other: '# missar' })}${hints ? ` och ${hints} tips` : ''}`,
  },
  stats: {
    none: 'Ingen omgång har sparats än.',
    played: 'Omgångar',
    rounds: ({ played, won, lost }: Stats): string =>
      `${played}, varav ${plural(won, { one: '# vunnen', other: '# vunna' })} (${Math.floor((100 * won) / played)} %) och ${plural(lost, { one: '# förlorad', other: '# förlorade' })}`,
    streak: 'Vinster i rad',
    best: ({ streak, bestStreak }: Streaks): string => `${streak}, rekord ${bestStreak}`,
    daily: 'Dagens ord',
    dailies: ({ played, streak, bestStreak }: Stats['daily']): string =>
      `${plural(played, { one: '# spelat', other: '# spelade' })}, ${days(streak)} i rad, rekord ${bestStreak}`,
    missesPerRound: 'Missar per omgång',
    missedMost: 'Ord som missats oftast',
    wholeClass: (amount: number): string => `Klassen: ${pupils(amount)}`,
    missedByClass: 'Ord som klassen missat oftast',
    pupils,
    won: 'vinst',
    lost: 'förlust',
  },
  keys: {
    clue: 'ledtråd',
    advice: 'tips',
    giveUp: 'ge upp',
    choose: 'Pilar eller en siffra, sedan Enter',
    pickMatch: 'Välj träff med pilarna',
    back: 'Esc tillbaka',
    quit: 'Ctrl+D avsluta',
    enterGivesUp: 'Tryck på Enter för att ge upp.',
    oneLetter: (wordRules: string | undefined): string =>
      `Bara den första bokstaven räknas.${wordRules ? ` Reglerna ”${wordRules}” tillåter hela ord.` : ''}`,
    notAhead: (choice: string): string =>
      `Text som klistrats in eller skrivits i förväg kan inte välja ”${choice}”.`,
  },
  screen: {
    title: 'Hangman',
    score: ({ won, lost }: { won: number; lost: number }): string =>
      `${plural(won, { one: '# vinst', other: '# vinster' })}, ${plural(lost, { one: '# förlust', other: '# förluster' })}`,
    streak: (rounds: number): string => `I rad: ${rounds}`,
    working: 'Ett ögonblick',
    goodbye: 'Tack för att du spelade.',
    tooShort: '(Gör fönstret högre för att se mer.)',
    scroll: (count: number): string => `(rulla för att se alla ${count})`,
    watchAt: (address: string): string => `Följ spelet på ${address}`,
  },
};
