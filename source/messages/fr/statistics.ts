import type { Messages } from '../catalog.ts';
import { capitalized, date, de, languageName, MONTHS, number, percent, plural } from './format.ts';
import { game } from './game.ts';

function tallyText({ played, won }: { played: number; won: number }): string {
  return `${plural(won, 'mot gagné', 'mots gagnés')} sur ${number(played)} (${percent(won / played)})`;
}

const kinds = { standard: 'Classique', helped: 'Avec aide', houseRules: 'Variantes' };

const WHAT_COUNTS =
  'Les progrès sont dans le Bilan. Ici, on compte les duels, les Mots mystères et les mots du jour.';

export const statistics = {
  title: 'Statistiques',
  tabs: { solo: game.modes.solo, daily: 'Du jour', duel: 'Duel' },
  headings: { solo: game.modes.solo, daily: 'Mot du jour', duel: 'Duel' },
  keys: { page: 'page', player: 'joueur', erase: 'effacer' },
  everyone: 'Tout le monde',
  whoseRecord: 'L’historique de qui ?',
  recordOf: (player) => `L’historique ${de(player)}`,
  noGames:
    'Pas encore de partie finie. Joue un Duel, un Mot mystère ou le mot du jour pour commencer ton historique.',
  noGamesOf: (player) => `${player} n’a pas encore fini de partie.`,
  practised: (days) => `Tu as ${plural(days, 'jour')} d’entraînement. ${WHAT_COUNTS}`,
  practisedBy: (player, days) => `${player} a ${plural(days, 'jour')} d’entraînement. ${WHAT_COUNTS}`,

  figures: { played: 'Joués', won: 'Gagnés', streak: 'Série', bestStreak: 'Record' },
  won: tallyText,
  streak: ({ streak, bestStreak }) => `Série ${streak}, record ${bestStreak}`,

  noWords: 'Pas encore de mot joué.',
  kinds,
  wonOfKind: (kind, tally) => `${kinds[kind]} : ${tallyText(tally)}`,
  wonOutOf: ({ played, won }) => `${number(won)} sur ${number(played)}`,
  byWinningGuess: 'Classique, par nombre d’essais',
  lost: 'raté',
  foundOnGuess: (guess, words) => `En ${plural(guess, 'essai')} : ${plural(words, 'mot')}`,
  notInStreak: {
    hints: 'Un mot avec aide ne change rien à la série.',
    houseRules: 'Un mot avec variante ne change rien à la série.',
    both: 'Un mot avec aide ou variante ne change rien à la série.',
    late: 'Un mot joué en retard ne compte pas dans la série.',
  },

  dailyIn: (language) => `En ${languageName(language)}`,
  noDailyWords: 'Pas encore de mot du jour joué.',
  day: ({ date: day, won, onTheDay, helped }) =>
    `${date(day)} : ${won ? 'gagné' : 'raté'}${helped ? ', avec aide' : ''}${onTheDay ? '' : ', joué en retard'}`,
  month: (month, year) => capitalized(`${MONTHS[month - 1]} ${year}`),
  weekdays: ['lu', 'ma', 'me', 'je', 've', 'sa', 'di'],
  calendarKey: '✓ gagné · + en retard · ✗ raté',

  noDuels: 'Pas encore de duel joué.',
  duelsPlayed: (count) => plural(count, 'duel joué', 'duels joués'),
  against: (player, opponent) => `${player} contre ${opponent}`,
  againstComputer: {
    easy: 'Contre l’ordinateur (facile)',
    medium: 'Contre l’ordinateur (moyen)',
    hard: 'Contre l’ordinateur (difficile)',
  },
  score: ({ won, lost, drawn }) =>
    `${plural(won, 'gagné')}, ${plural(lost, 'perdu')}, ${plural(drawn, 'nul')}`,

  eraseEveryoneQuestion:
    'Effacer l’historique de tout le monde ? Parties, séries, entraînements et notes seront perdus pour de bon.',
  erasePlayerQuestion: (player) =>
    `Effacer l’historique ${de(player)} ? Ses parties et ses entraînements seront perdus pour de bon. Ses adversaires gardent leurs duels.`,
  keep: 'Le garder',
  eraseEveryone: 'Tout effacer',
  erasePlayer: 'L’effacer',
  erased: (player) => (player ? `L’historique ${de(player)} est effacé.` : 'Ton historique est effacé.'),
  kept: (player) => (player ? `L’historique ${de(player)} est gardé.` : 'Ton historique est gardé.'),

  playerAdvice: 'Tape « joueur » pour l’historique d’une seule personne.',
  menuPrompt: 'Appuie sur ENTRÉE pour le menu, ou tape « effacer » : ',
  playerPrompt: 'Tape un numéro, ou juste ENTRÉE pour tout le monde : ',
  erasePrompt: 'Tape « oui » pour l’effacer : ',
} satisfies Messages['statistics'];
