import type { Messages } from '../catalog.ts';
import { number, plural } from './format.ts';

export const results = {
  reveal: (word) => `Le mot était ${word}`,
  found: (guess, limit) => `GAGNÉ à l’essai ${guess} sur ${limit} !`,
  outOfGuesses: 'Perdu ! Tu auras le prochain.',
  givenUp: 'Tu as abandonné ce mot.',
  gameEndedEarly: 'La partie a été arrêtée avant la fin.',
  winner: (name) => `${name} GAGNE !`,
  draw: 'Match nul',
  tally: (found, played) => `Tu as trouvé ${plural(found, 'mot')} sur ${number(played)}`,
  endedEarly: 'Arrêt avant la fin.',
  titleEndedEarly: (title) => `${title}, arrêt avant la fin`,
  series: (wins, draws) => `Victoires ${wins.join('–')}${draws > 0 ? `, ${plural(draws, 'nul')}` : ''}`,

  share: {
    won: (guess, limit) => `Gagné à l’essai ${guess} sur ${limit}`,
    lost: 'Pas trouvé',
    endedEarly: 'Arrêt avant la fin',
    withHints: (result) => `${result}, avec aide`,
  },
} satisfies Messages['results'];
