import type { Messages } from '../catalog.ts';
import { capitalised, day, languageName, monthName, number, percent, plural } from './format.ts';
import { game } from './game.ts';

type Tally = { played: number; won: number };

function tallyText({ played, won }: Tally): string {
  return `${number(won)} de ${plural(played, 'palabra')} (${percent(won / played)})`;
}

const kinds = { standard: 'Normal', helped: 'Con ayuda', houseRules: 'Reglas extra' };

const WHAT_COUNTS = 'Aquí cuentan los duelos, Adivina y la palabra del día.';

export const statistics = {
  title: 'Estadísticas',
  tabs: { solo: game.modes.solo, daily: 'Del día', duel: game.modes.duel },
  headings: { solo: game.modes.solo, daily: 'Palabra del día', duel: game.modes.duel },
  keys: { page: 'página', player: 'persona', erase: 'borrar' },
  everyone: 'Todo el mundo',
  whoseRecord: '¿El historial de quién?',
  recordOf: (player) => `Historial de ${player}`,
  noGames:
    'Aún no hay partidas terminadas. Tu historial empieza con un duelo, con Adivina o con la palabra del día.',
  noGamesOf: (player) => `${player} aún no tiene partidas terminadas.`,
  practised: (days) => `Llevas ${plural(days, 'día')} de práctica: mira en Informe cómo vas. ${WHAT_COUNTS}`,
  practisedBy: (player, days) =>
    `${player} lleva ${plural(days, 'día')} de práctica: mira en Informe cómo va. ${WHAT_COUNTS}`,

  figures: { played: 'Jugadas', won: 'Ganadas', streak: 'Racha', bestStreak: 'Récord' },
  won: (tally) => `Ganadas: ${tallyText(tally)}`,
  streak: ({ streak, bestStreak }) => `Racha ${streak}, récord ${bestStreak}`,

  noWords: 'Aún no hay palabras jugadas.',
  kinds,
  wonOfKind: (kind, tally) => `${kinds[kind]}: ganadas ${tallyText(tally)}`,
  wonOutOf: ({ played, won }) => `${number(won)} de ${number(played)}`,
  byWinningGuess: 'Palabras normales, por intentos',
  lost: 'perdidas',
  foundOnGuess: (guess, words) => `En el intento ${guess}: ${plural(words, 'palabra')}`,
  notInStreak: {
    hints: 'Una palabra con ayuda ni suma a la racha ni la rompe.',
    houseRules: 'Una palabra con reglas extra ni suma a la racha ni la rompe.',
    both: 'Una palabra con ayuda o reglas extra ni suma a la racha ni la rompe.',
    late: 'Una palabra jugada después de su día no cuenta para la racha.',
  },

  dailyIn: (language) => `En ${languageName(language)}`,
  noDailyWords: 'Aún no has jugado ninguna palabra del día.',
  day: ({ date, won, onTheDay, helped }) =>
    `${day(date)}: ${won ? 'ganada' : 'perdida'}${helped ? ', con ayuda' : ''}${onTheDay ? '' : ', jugada después'}`,
  month: (month, year) => `${capitalised(monthName(month))} de ${year}`,
  weekdays: ['lu', 'ma', 'mi', 'ju', 'vi', 'sá', 'do'],
  calendarKey: '✓ ganada · + después · ✗ perdida',

  noDuels: 'Aún no hay duelos jugados.',
  duelsPlayed: (count) => plural(count, 'duelo jugado', 'duelos jugados'),
  against: (player, opponent) => `${player} contra ${opponent}`,
  againstComputer: {
    easy: 'Contra el robot fácil',
    medium: 'Contra el robot medio',
    hard: 'Contra el robot difícil',
  },
  score: ({ won, lost, drawn }) =>
    `${plural(won, 'victoria')}, ${plural(lost, 'derrota')}, ${plural(drawn, 'empate')}`,

  eraseEveryoneQuestion:
    '¿Borrar todos los historiales? Las partidas, rachas, prácticas y notas se pierden para siempre.',
  erasePlayerQuestion: (player) =>
    `¿Borrar el historial de ${player}? Sus partidas y prácticas se pierden para siempre. Sus rivales conservan los duelos.`,
  keep: 'No borrar',
  eraseEveryone: 'Borrar todo',
  erasePlayer: 'Borrar',
  erased: (player) => (player ? `Se borró el historial de ${player}.` : 'Se borró tu historial.'),
  kept: (player) => (player ? `El historial de ${player} se conserva.` : 'Tu historial se conserva.'),

  playerAdvice: 'Escribe persona para ver el historial de alguien.',
  menuPrompt: 'Pulsa ENTER para ir al menú, o escribe borrar: ',
  playerPrompt: 'Escribe un número, o pulsa ENTER para ver a todo el mundo: ',
  erasePrompt: 'Escribe sí para borrarlo: ',
} satisfies Messages['statistics'];
