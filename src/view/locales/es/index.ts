// Model-written.
import { es as spanishRule } from 'make-plural/cardinals';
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

const plural = pluralsBy(spanishRule);
const entries = (amount: number): string => plural(amount, { one: '# entrada', other: '# entradas' });
const lives = (amount: number): string => plural(amount, { one: '# vida', other: '# vidas' });
const words = (amount: number): string => plural(amount, { one: '# palabra', other: '# palabras' });
const pupils = (amount: number): string => plural(amount, { one: '# estudiante', other: '# estudiantes' });
const daysRunning = (amount: number): string => plural(amount, { one: '# día', other: '# días seguidos' });
const wins = (amount: number): string => plural(amount, { one: '# ganada', other: '# ganadas' });
const losses = (amount: number): string => plural(amount, { one: '# perdida', other: '# perdidas' });

function move({ kind, text, hits }: Move): string {
  if (hits > 0) return `¡Bien! «${text}» aparece ${plural(hits, { one: 'una vez', other: '# veces' })}.`;
  return kind === 'word' ? 'Fallo: esa no es la palabra.' : `Fallo: no hay ninguna «${text}».`;
}

const percent = (odds: number, isOpen: boolean): string =>
  `${Math.min(isOpen ? 99 : 100, Math.floor(odds * 100 + 1e-9))} %`;

function advice({ letter, candidates, odds }: Advice, isOpen = false): string {
  if (letter === null) return 'No queda nada por adivinar.';
  if (odds === null) return `Prueba la «${letter}». No sé qué palabra es, pero es una letra común.`;
  if (isOpen) return `Prueba la «${letter}». Su probabilidad ronda el ${percent(odds, true)}.`;
  const other = `el ${percent(odds, false)} de las # palabras que encajan`;
  return `Prueba la «${letter}». Está en ${plural(candidates, { one: 'la única palabra que encaja', other })}.`;
}

function ruleSummary(rules: RuleSet): string {
  const letters = rules.lettersPerGuess === 1 ? 'una letra por turno' : 'una o dos letras por turno';
  const guess = {
    dropped: letters,
    refused: letters,
    solution: 'una letra o la solución entera',
    word: 'letra o palabra; fallar la palabra resta una vida',
  }[rules.longerInput];
  const limit = rules.lives === null ? 'sin límite' : lives(rules.lives);
  const pace = rules.afterRound === 'deal' ? ', sin pausa entre partidas' : '';
  return `${limit}, ${rules.sentBy === 'key' ? 'sin pulsar Intro' : guess}${pace}`;
}

function oneGuess({ lettersPerGuess, longerInput }: RuleSet): string {
  const or = { dropped: '', refused: '', solution: ' o la solución', word: ' o una palabra' }[longerInput];
  return `${lettersPerGuess === 1 ? 'una letra' : 'una o dos letras'}${or}`;
}

const EXAMPLE = '[Mascotas] hámster (corre en una rueda)';

const TYPED: Record<Exclude<PromptId, 'guess'>, string> = {
  ...forEachOf(
    ['menu', 'rules', 'category', 'difficulty', 'wordBank', 'way'],
    'Escribe el nombre o el número de una opción',
  ),
  secret: 'Escribe la palabra que adivinará la otra persona',
  clue: 'Escribe una pista (o nada)',
  again: 'Escribe sí (s) o no (n)',
  length: 'Escribe el número de letras (por ejemplo, 7, o 3 5 si son dos palabras)',
  places: 'Escribe las posiciones de la letra (por ejemplo, 2 5), «no» o «deshacer»',
  add: `Escribe una palabra o una entrada completa, como ${EXAMPLE},`,
  remove: 'Escribe la palabra que quieres quitar',
  search: 'Escribe parte de una palabra o de su pista',
  change: 'Escribe la entrada como debe quedar (o nada, para no cambiarla)',
  switch: 'Escribe el nombre de un archivo',
  summary: 'No escribas nada',
};

const questions: Questions = {
  menu: { ask: 'Menú' },
  rules: { ask: 'Reglas' },
  category: { ask: 'Categoría' },
  difficulty: { ask: 'Dificultad' },
  secret: {
    ask: 'Palabra secreta:',
    help: ['Si adivinas, no mires. Si no, escribe una palabra o frase: quedará oculta.'],
  },
  clue: { ask: 'Pista (o Intro para no dar ninguna):' },
  guess: {
    ask: ({ round, settings }, isOneKey) =>
      `${isOneKey ? 'Pulsa' : 'Escribe'} ${oneGuess(round?.rules ?? settings.rules)}:`,
  },
  again: { ask: ({ practice }) => (practice ? '¿Siguiente palabra? (s/n)' : '¿Otra partida? (s/n)') },
  summary: { ask: 'Pulsa Intro para seguir:' },
  length: {
    ask: '¿Cuántas letras tiene?',
    help: [
      'Piensa una palabra y yo la adivino.',
      'Si es una frase, di cuántas letras tiene cada palabra: 3 5',
    ],
  },
  places: { ask: ({ reverse }) => `¿Hay alguna «${reverse?.guess?.letter}»? ¿Dónde?` },
  wordBank: { ask: 'Banco de palabras' },
  add: {
    ask: 'Añadir:',
    help: ['Escribe una palabra o frase. La categoría y la pista son opcionales:', EXAMPLE],
  },
  remove: { ask: 'Quitar:', help: ['Escribe una entrada, o solo una parte para buscarla.'] },
  search: {
    ask: 'Buscar:',
    help: ['Escribe parte de una palabra o de su pista y elige qué entrada editar.'],
  },
  change: { ask: 'Cambiar por:', help: [`Escribe la entrada completa, así: ${EXAMPLE}`] },
  switch: {
    ask: 'Archivo:',
    help: ['Escribe el nombre de una lista u hoja de cálculo. Se usará hasta que salgas.'],
  },
  way: { ask: '¿En qué columna está la palabra?', help: ['Esta lista se puede leer de varias maneras.'] },
};

const choices: Record<PlainChoice, string> = {
  PLAY: 'empezar una partida',
  RESUME: 'seguir con la partida:',
  DAILY: 'la palabra del día, igual para todo el mundo',
  REVERSE: 'tú piensas una palabra y yo la adivino',
  FRIEND: 'una persona escribe una palabra y otra la adivina',
  CHOOSE_RULES: 'elegir las reglas del juego',
  EDIT_WORDS: 'ver y editar el banco de palabras',
  CHOOSE_CATEGORY: 'categoría actual:',
  CHOOSE_DIFFICULTY: 'dificultad actual:',
  ADD: 'añadir una palabra o frase',
  REMOVE: 'buscar una entrada y quitarla',
  SEARCH: 'buscar una entrada mientras escribes y editarla',
  SWITCH: 'usar otra lista',
  BACK: 'volver atrás',
  QUIT: 'salir del juego',
};

const notices: NoticeWordings = {
  hit: ({ moves }) => moves.map(move).join(' '),
  miss: ({ moves }) => moves.map(move).join(' '),
  repeated: ({ parts }) => `Ya has probado ${parts.length > 1 ? 'las dos' : 'eso'}. No pasa nada.`,
  'not-a-letter': 'Solo valen letras. No pasa nada.',
  'too-many-letters': 'Son demasiadas letras a la vez. No pasa nada.',
  'too-long': `Ninguna palabra tiene más de ${MAX_WORD_LENGTH} caracteres. No pasa nada.`,
  'not-the-solution': 'Solo vale una letra o la solución entera. No pasa nada.',
  'wrong-alphabet': 'La palabra está en otro alfabeto. Revisa tu teclado. No pasa nada.',
  help: ({ prompt, rules }) =>
    `${prompt === 'guess' ? `Escribe ${oneGuess(rules)} (? para pedir una pista, ! para rendirte)` : TYPED[prompt]} y pulsa Intro. /say repite cómo va el juego, /back vuelve atrás y /quit sale.`,
  position: 'Así va el juego.',
  'nothing-due': 'No hay palabras que repasar. ¡Muy bien!',
  clue: ({ clue }) => `Pista: ${clue}`,
  advice: (notice) =>
    `Una idea: ${advice(notice.advice, notice.isOpen).replace(/^./, (first) => first.toLowerCase())}`,
  timeout: 'Se acabó el tiempo: cuenta como fallo.',
  'taken-back': 'Respuesta anulada.',
  'bad-reply': ({ reason }, say) => say(reason),
  'no-hint': 'No hay más ayuda para esta palabra.',
  'unknown-choice': 'Eso no está en este menú. Escribe un nombre o un número.',
  'line-too-long': 'Esa línea ocupa más de 64 KiB y no se ha usado.',
  added: ({ word, given, saved }) =>
    given === 1
      ? `Has añadido «${word}».`
      : `Has añadido ${entries(saved)}.${saved < given ? ` El banco ya tenía ${given - saved}.` : ''}`,
  duplicate: ({ word, given }) =>
    `${given === 1 ? `«${word}» ya está` : `Las ${given} entradas ya están`} en el banco.`,
  removed: ({ word, given, saved }) => `Has quitado ${given === 1 ? `«${word}»` : entries(saved)}.`,
  edited: ({ word }) => `Has cambiado «${word}».`,
  absent: ({ word, similar }) =>
    `«${word}» no está en el banco.${similar.length ? ` Lo más parecido: ${similar.join(', ')}.` : ''}`,
  'bad-entry': ({ reason }, say) => `Eso no se puede usar: ${say(reason)}.`,
  'save-failed': ({ reason }, say) => `No se ha guardado. ${say(reason)}`,
  'read-only': ({ reason }, say) => say(reason),
  'deal-failed': ({ reason }, say) => say(reason),
  'open-failed': ({ reason }, say) => say(reason),
  'list-failed': ({ reason }, say) => say(reason),
  'advice-failed': ({ reason }, say) => say(reason),
  'dodge-failed': ({ reason }, say) => say(reason),
};

const LEVELS: Record<Difficulty, string> = { easy: 'fácil', medium: 'media', hard: 'difícil' };
const ACTIONS: Record<Edit['action'], string> = { add: 'añadir', remove: 'quitar', edit: 'cambiar' };

export const es: Catalogue = {
  questions,
  choices,
  notices,
  problems,
  spoken,
  replies: { yes: ['sí', 'si', 's'], no: ['no', 'n'], undo: ['deshacer', 'd'] },
  ruleSummary,
  advice,
  entries,
  banks: {
    builtIn: 'el banco del juego',
    dictionary: 'el diccionario',
    memory: 'el banco en memoria',
    page: 'la copia de esta página',
  },
  menus: {
    rules: 'Reglas',
    words: 'Palabras',
    any: 'cualquiera',
    wholeBank: 'todo el banco de palabras',
    lives: (amount: number | null): string => (amount === null ? 'vidas ilimitadas' : lives(amount)),
    difficulty: (level: Difficulty): string => LEVELS[level],
    evil: 'guardián tramposo',
    exact: 'las tildes cuentan',
    practice: 'practicar las palabras del banco, con sus pistas',
    review: (due: number): string => `repasar ${words(due)}`,
    turnEvil: (isOn: boolean): string =>
      `${isOn ? 'activar' : 'desactivar'} el guardián que esquiva tus letras`,
    evilHelp: [
      'El guardián usa el diccionario, salvo que indiques --bank o una categoría.',
      'Añade vidas si la partida las necesita, salvo que indiques --lives.',
    ],
    timer: (seconds: number): string => `${seconds} s por turno`,
    daily: ({ dailyStreak, isDailyDone }: Standing): string =>
      `${isDailyDone ? 'ver el resultado de hoy' : dailyStreak ? 'la palabra del día' : choices.DAILY}${dailyStreak ? ` (llevas ${daysRunning(dailyStreak)})` : ''}`,
    list: 'ver las entradas',
    turnPage: 'cambiar de página',
    page: (number: number, count: number): string => `Página ${number} de ${count}`,
    found: (text: string): string => `Resultados para «${text}»`,
    undo: ({ entry, others }: Edit): string =>
      `recuperar ${others.length ? entries(others.length + 1) : formatEntry(entry)}`,
    noEntries: 'Aún no hay entradas',
    retry: ({ action, others }: Edit, entry: string): string =>
      `reintentar: ${ACTIONS[action]} ${entry}${others.length ? ` y ${others.length} más` : ''}`,
  },
  round: {
    used: 'Usadas',
    missed: 'Falladas',
    misses: 'Fallos',
    attemptsLeft: 'Intentos restantes',
    clue: 'Pista',
    hintsUsed: 'Ayudas usadas',
    none: 'ninguna',
    keeper: (amount: number): string =>
      `El guardián tramposo esquiva tus letras: ${plural(amount, { one: 'le queda # palabra', other: 'le quedan # palabras' })}.`,
    won: '¡Felicidades, has ganado!',
    gaveUp: 'Te has rendido.',
    ranOut: 'Te has quedado sin intentos.',
    wordWas: 'La palabra era:',
    captions: { won: '★ ¡HAS GANADO! ★', lost: 'SIN INTENTOS', gaveUp: 'TE HAS RENDIDO' },
    next: 'Siguiente palabra',
    signs: (examples: string): string => `Las tildes cuentan. ¿Te falta la tecla? Escribe: ${examples}`,
    daily: (day: string): string => `palabra del ${day}`,
    timeLeft: 'Tiempo restante',
    timeLimit: 'Tiempo por turno',
    seconds: (amount: number): string => `${amount} s`,
  },
  practice: {
    name: 'práctica',
    review: 'repaso',
    word: (number: number, total: number, isAgain: boolean): string =>
      `palabra ${number} de ${total}${isAgain ? ', otra vez' : ''}`,
    summary: (done: number, total: number): string => `Has acertado ${done} de ${words(total)}.`,
    noneMissed: 'No has fallado ninguna palabra.',
    missed: 'Palabras para repasar:',
    slip: (times: number, wrong: string): string =>
      `${plural(times, { one: 'fallada una vez', other: 'fallada # veces' })}${wrong && `, errores: ${wrong}`}`,
  },
  reverse: {
    name: 'al revés',
    help: 'Di sus posiciones (como 2 5) o «no». Con «deshacer» anulas una respuesta.',
    caption: '¡LA TENGO!',
    guessed: (word: string): string => `Tu palabra es «${word}». ¡He ganado!`,
    beaten: 'Tú ganas: no he podido adivinar tu palabra.',
  },
  share: {
    title: (day: string): string => `Hangman ${day}`,
    verdict: (isWon: boolean, misses: number, hints: number): string =>
      `${isWon ? 'Victoria' : 'Derrota'} con ${plural(misses, { one: '# fallo', other: '# fallos' })}${hints ? ` y ${plural(hints, { one: '# pista', other: '# pistas' })}` : ''}`,
  },
  stats: {
    none: 'Aún no hay ninguna partida registrada.',
    played: 'Partidas',
    rounds: ({ played, won, lost }: Stats): string =>
      `${played}, ${wins(won)} (${Math.floor((100 * won) / played)} %), ${losses(lost)}`,
    streak: 'Racha',
    best: ({ streak, bestStreak }: Streaks): string => `${streak}, récord: ${bestStreak}`,
    daily: 'Palabra del día',
    dailies: ({ played, streak, bestStreak }: Stats['daily']): string =>
      `${plural(played, { one: '# partida', other: '# partidas' })}, ${daysRunning(streak)}, récord: ${bestStreak}`,
    missesPerRound: 'Fallos por partida',
    missedMost: 'Palabras más falladas',
    wholeClass: (amount: number): string => `La clase: ${pupils(amount)}`,
    missedByClass: 'Palabras que más ha fallado la clase',
    pupils,
    won: 'ganada',
    lost: 'perdida',
  },
  keys: {
    clue: 'pista',
    advice: 'consejo',
    giveUp: 'rendirse',
    choose: 'Flechas o un número, luego Intro',
    pickMatch: 'Elige con las flechas',
    back: 'Esc volver',
    quit: 'Ctrl-D salir',
    enterGivesUp: 'Si pulsas Intro, te rindes.',
    oneLetter: (wordRules: string | undefined): string =>
      `Solo cuenta la primera letra.${wordRules ? ` Las reglas ${wordRules} admiten palabras.` : ''}`,
    notAhead: (choice: string): string =>
      `No se puede elegir ${choice} con texto pegado o escrito por adelantado.`,
  },
  screen: {
    title: 'Hangman',
    score: ({ won, lost }: { won: number; lost: number }): string => `${wins(won)}, ${losses(lost)}`,
    streak: (rounds: number): string => `Racha: ${rounds}`,
    working: 'Un momento',
    goodbye: 'Gracias por jugar.',
    tooShort: '(Agranda la ventana para ver más.)',
    scroll: (count: number): string => `(baja para ver las ${count} opciones)`,
    watchAt: (address: string): string => `Sigue la partida en ${address}`,
  },
};
