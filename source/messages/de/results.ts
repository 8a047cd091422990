import type { Messages } from '../catalog.ts';
import { ofWords } from './format.ts';

export const results = {
  reveal: (word) => `Das Wort war ${word}`,
  found: (guess, limit) => `GEWONNEN im ${guess}. von ${limit} Versuchen!`,
  outOfGuesses: 'Keine Versuche mehr. Kopf hoch!',
  givenUp: 'Du hast dieses Wort aufgegeben.',
  gameEndedEarly: 'Das Spiel wurde abgebrochen.',
  winner: (name) => `${name} GEWINNT!`,
  draw: 'Das Spiel endet unentschieden',
  tally: (found, played) => `${found} von ${ofWords(played)} gefunden`,
  endedEarly: 'Abgebrochen.',
  titleEndedEarly: (title) => `${title}, abgebrochen`,
  series: (wins, draws) => `Siege ${wins.join(':')}${draws > 0 ? `, ${draws} unentschieden` : ''}`,

  share: {
    won: (guess, limit) => `Gewonnen im ${guess}. von ${limit} Versuchen`,
    lost: 'Nicht gefunden',
    endedEarly: 'Abgebrochen',
    withHints: (result) => `${result}, mit Tipp`,
  },
} satisfies Messages['results'];
