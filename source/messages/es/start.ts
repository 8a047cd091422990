import type { Messages } from '../catalog.ts';
import { day, number, plural } from './format.ts';

const GAMES_ARE_KEPT = 'Si dejas una a medias, se guarda sola.';

export const start = {
  filePrompt: 'Escribe el nombre de tu archivo de palabras: ',
  enterForBuiltIn: 'Para usar las palabras del juego, solo pulsa Enter.',
  reading: (file) => `Leyendo ${file}…`,
  secretWordPrompt: 'Escribe la palabra secreta (no se verá): ',

  listIsShort: (size, rounds) =>
    `La lista solo tiene ${plural(size, 'palabra')}, no ${number(rounds)}, así que se juega entera.`,
  noClues: 'Estas palabras no tienen pistas.',
  challengeHasNoClue: 'Un reto no tiene pista.',
  dailyAsLeft: (date) => `Esta es tu única oportunidad del ${day(date)}, tal como la dejaste.`,
  nothingToResume: `No hay ninguna partida sin terminar. ${GAMES_ARE_KEPT}`,
  nothingToHost: `No hay ninguna partida que reabrir. ${GAMES_ARE_KEPT}`,
} satisfies Messages['start'];
