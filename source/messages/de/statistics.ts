import type { Messages } from '../catalog.ts';
import { day, languageName, number, ofWords, percent, plural, words } from './format.ts';
import { game } from './game.ts';

const MONTHS = 'Januar Februar März April Mai Juni Juli August September Oktober November Dezember'.split(
  ' ',
);

const WHAT_COUNTS = 'Wie es läuft, steht unter „Bericht“. Hier zählen Duelle, Rateprofi und Tageswörter.';

function tallyText({ played, won }: { played: number; won: number }): string {
  return `${number(won)} von ${ofWords(played)} (${percent(won / played)})`;
}

const kinds = { standard: 'Normal', helped: 'Mit Tipp', houseRules: 'Extraregeln' };
const { solo, duel } = game.modes;

export const statistics = {
  title: 'Statistik',
  tabs: { solo, daily: 'Tageswort', duel },
  headings: { solo, daily: 'Tageswort', duel },
  keys: { page: 'Seite', player: 'Person', erase: 'löschen' },
  everyone: 'Alle',
  whoseRecord: 'Wessen Statistik?',
  recordOf: (player) => `Die Statistik von ${player}`,
  noGames:
    'Noch ist kein Spiel fertig. Spiel ein Duell, Rateprofi oder das Tageswort, dann steht hier etwas.',
  noGamesOf: (player) => `${player} hat noch kein Spiel zu Ende gespielt.`,
  practised: (days) => `Du hast an ${plural(days, 'Tag', 'Tagen')} geübt. ${WHAT_COUNTS}`,
  practisedBy: (player, days) => `${player} hat an ${plural(days, 'Tag', 'Tagen')} geübt. ${WHAT_COUNTS}`,

  figures: { played: 'Gespielt', won: 'Gewonnen', streak: 'Serie', bestStreak: 'Rekord' },
  won: (tally) => `Gewonnen: ${tallyText(tally)}`,
  streak: ({ streak, bestStreak }) => `Serie ${streak}, Rekord ${bestStreak}`,

  noWords: 'Noch kein Wort gespielt.',
  kinds,
  wonOfKind: (kind, tally) => `${kinds[kind]}: ${tallyText(tally)} gewonnen`,
  wonOutOf: ({ played, won }) => `${number(won)} von ${number(played)}`,
  byWinningGuess: 'Normale Siege nach Versuchen',
  lost: 'verloren',
  foundOnGuess: (guess, count) => `Im ${guess}. Versuch gefunden: ${words(count)}`,
  notInStreak: {
    hints: 'Wörter mit Tipp ändern nichts an der Serie.',
    houseRules: 'Wörter mit Extraregeln ändern nichts an der Serie.',
    both: 'Wörter mit Tipp oder Extraregeln ändern nichts an der Serie.',
    late: 'Nachgeholte Wörter zählen nicht für die Serie.',
  },

  dailyIn: (language) => `Auf ${languageName(language)}`,
  noDailyWords: 'Noch kein Tageswort gespielt.',
  day: ({ date, won, onTheDay, helped }) =>
    `${day(date)}: ${won ? 'gewonnen' : 'verloren'}${helped ? ', mit Tipp' : ''}${onTheDay ? '' : ', nachgeholt'}`,
  month: (month, year) => `${MONTHS[month - 1]} ${year}`,
  weekdays: ['Mo', 'Di', 'Mi', 'Do', 'Fr', 'Sa', 'So'],
  calendarKey: '✓ Sieg · + später · ✗ verloren',

  noDuels: 'Noch kein Duell gespielt.',
  duelsPlayed: (count) => `${plural(count, 'Duell', 'Duelle')} gespielt`,
  against: (player, opponent) => `${player} gegen ${opponent}`,
  againstComputer: {
    easy: 'Gegen den Computer (leicht)',
    medium: 'Gegen den Computer (mittel)',
    hard: 'Gegen den Computer (schwer)',
  },
  score: ({ won, lost, drawn }) => `${won} gewonnen, ${lost} verloren, ${drawn} unentschieden`,

  eraseEveryoneQuestion:
    'Die Daten von allen löschen? Alle Spiele, Serien, Übungen und Ergebnisse sind dann für immer weg.',
  erasePlayerQuestion: (player) =>
    `Die Daten von ${player} löschen? Spiele und Übungen sind dann für immer weg. Andere behalten ihre Duelle.`,
  keep: 'Behalten',
  eraseEveryone: 'Alles löschen',
  erasePlayer: 'Löschen',
  erased: (player) => (player ? `Die Daten von ${player} sind gelöscht.` : 'Deine Daten sind gelöscht.'),
  kept: (player) => (player ? `Die Daten von ${player} bleiben.` : 'Deine Daten bleiben.'),

  playerAdvice: 'Gib „person“ ein, um die Statistik einer Person zu sehen.',
  menuPrompt: 'Drück ENTER fürs Menü, oder gib „löschen“ ein: ',
  playerPrompt: 'Eine Nummer, oder nur ENTER für alle: ',
  erasePrompt: 'Bestätige das Löschen mit „ja“: ',
} satisfies Messages['statistics'];
