import type { Messages } from '../catalog.ts';
import { day, number, plural, shortList } from './format.ts';

type Shortened<Item> = { items: readonly Item[]; more: number };
type Spelling = { typed: string; times: number };
type Mistake = { typed: string; isNearly: boolean; players: readonly string[] };

function shortened<Item>({ items, more }: Shortened<Item>, textOf: (item: Item) => string): string {
  return items.map(textOf).join(', ') + (more > 0 ? ` y ${number(more)} más` : '');
}

function spellingText({ typed, times }: Spelling): string {
  return times > 1 ? `${typed} (${number(times)} veces)` : typed;
}

function mistakeText({ typed, isNearly, players }: Mistake): string {
  const who = players.length > 0 ? ` (${players.join(', ')})` : '';
  return `${typed || 'sin respuesta'}${isNearly ? ', casi' : ''}${who}`;
}

function decimal(figure: number): string {
  return figure.toFixed(1).replace('.', ',');
}

const states = { known: 'aprendida', learning: 'en curso', new: 'nueva' };

export const report = {
  title: 'Informe',
  titleOn: (subject) => `Informe: ${subject}`,
  everyTest: 'Todos los exámenes',
  everyWordMissed: 'Todas las palabras falladas',
  forClass: (subject, name) => `${subject}, clase ${name}`,
  noTests: 'Todavía no hay ningún examen.',
  noTestsOnList: 'Todavía no hay ningún examen de estas palabras.',
  noMisses: 'Todavía no hay palabras falladas.',
  noPracticeOnList: 'Todavía nadie ha practicado estas palabras.',
  tooManyRows: 'Para ver cada persona y cada palabra, pide el informe con --csv.',
  nameAList: 'Para ver cada persona y cada palabra de una lista, ejecuta: wordguess-tui report ARCHIVO',

  states,
  progress: 'Progreso',
  progressWithKey: 'Progreso (# aprendida, + en curso, . nueva)',
  shares: ({ known, learning, new: fresh }) =>
    `${plural(known, 'aprendida')}, ${number(learning)} en curso${fresh > 0 ? `, ${plural(fresh, 'nueva')}` : ''}`,

  mostMissed: 'Las más falladas',
  misses: (count, who, spellings) => {
    const players = typeof who === 'number' ? plural(who, 'persona') : who.join(', ');
    const typed = spellings.items.length > 0 ? `, se escribió ${shortened(spellings, spellingText)}` : '';
    return `${plural(count, 'fallo')}${players && ` (${players})`}${typed}`;
  },
  dropped: 'Descartadas (se recuperan en Informe, en el menú)',
  stillToLearn: 'Por aprender',
  weakWords: (words) =>
    shortened(words, ({ word, lastWrong }) => (lastWrong ? `${word} (${lastWrong})` : word)),
  wordByWord: (player) => `${player}, palabra por palabra`,
  wordProgress: ({ state, tries, misses, helped, due, lastWrong }) => {
    const help = helped > 0 ? ` (${number(helped)} casi o con ayuda)` : '';
    const right = tries > 0 && `bien ${number(tries - misses)} de ${number(tries)}${help}`;
    return [states[state], right, due && `toca el ${day(due)}`, lastWrong && `escribió ${lastWrong}`]
      .filter(Boolean)
      .join(', ');
  },

  sheet: ({ date, words, papers, average }) =>
    papers > 1
      ? `${day(date)}: ${plural(words, 'palabra')}, ${plural(papers, 'hoja')}, promedio ${decimal(average)}`
      : `${day(date)}: ${plural(words, 'palabra')}`,
  playerMark: (player, mark, outOf) => `${player}: ${mark} de ${outOf}`,
  numberedTest: (test, list) => `Examen ${test}: ${list}`,
  blankPapers: (players) => `En blanco, sin nota: ${players.join(', ')}`,
  latePapers: (papers) =>
    `En otra fecha: ${papers.map(({ player, date }) => `${player} (${day(date)})`).join(', ')}`,
  correctedPapers: (players) => `Con correcciones: ${players.join(', ')}`,
  mistakes: (mistakes) => mistakes.map(mistakeText).join('; '),
  noMistakes: 'sin fallos',

  decimal,
  markInTest: (test, mark, outOf) => `examen ${test}, ${mark} de ${outOf}`,
  pupilMarks: (player, marks, share) => `${player}: ${marks.join('; ')}. En total, ${share}.`,

  unfinished: ({ date, list, players }) =>
    `Sin terminar, y por eso sin notas: el examen del ${day(date)} sobre ${list}, con respuestas de ${shortList(players)}.`,
  howToCollect: 'Para recoger un examen sin terminar, ejecuta wordguess-tui y elige Informe.',

  columns: {
    marks: 'Notas',
    wordByWord: 'Palabra por palabra',
    testHeading: ({ number: test, date, list }) => `${test}. ${day(date)} ${list}`,
    all: 'Total',
    overall: 'Total',
    pupil: 'Nombre',
    pupils: 'Estudiantes',
    mark: 'Nota',
    outOf: 'Máximo',
    satOn: 'Fecha',
    average: 'Promedio',
    rightCount: 'Aciertos',
    word: 'Palabra',
    clue: 'Pista',
    state: 'Estado',
    tries: 'Intentos',
    misses: 'Fallos',
    helped: 'Con ayuda',
    due: 'Toca el',
    typed: 'Respuesta',
    key: '✓ bien; – sin respuesta; en cursiva, casi bien; una fila vacía es una hoja en blanco.',
  },
} satisfies Messages['report'];
