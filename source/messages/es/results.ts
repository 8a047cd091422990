import type { Messages } from '../catalog.ts';
import { plural } from './format.ts';

export const results = {
  reveal: (word) => `La palabra era ${word}`,
  found: (guess, limit) => `¡GANASTE en el intento ${guess} de ${limit}!`,
  outOfGuesses: 'No quedan intentos. ¡Otra vez será!',
  givenUp: 'Te rendiste con esta palabra.',
  gameEndedEarly: 'La partida terminó antes de tiempo.',
  winner: (name) => `¡GANA ${name}!`,
  draw: 'La partida termina en empate',
  tally: (found, played) => `Descubriste ${found} de ${plural(played, 'palabra')}`,
  endedEarly: 'Se dejó a medias.',
  titleEndedEarly: (title) => `${title}, a medias`,
  series: (wins, draws) => `Serie ${wins.join('–')}${draws > 0 ? `, ${plural(draws, 'empate')}` : ''}`,

  share: {
    won: (guess, limit) => `Ganada en el intento ${guess} de ${limit}`,
    lost: 'Sin descubrir',
    endedEarly: 'A medias',
    withHints: (result) => `${result}, con ayuda`,
  },
} satisfies Messages['results'];
