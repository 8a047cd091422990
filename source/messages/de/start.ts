import type { Messages } from '../catalog.ts';
import { day, number, words } from './format.ts';

const KEPT = 'Jedes Spiel, das du mittendrin verlässt, wird gespeichert.';

export const start = {
  filePrompt: 'Der Name deiner Wörterdatei: ',
  enterForBuiltIn: 'Für die Wörter des Spiels drück einfach Enter.',
  reading: (file) => `${file} wird gelesen…`,
  secretWordPrompt: 'Das geheime Wort (es bleibt unsichtbar): ',

  listIsShort: (size, rounds) =>
    `Die Liste hat nur ${words(size)}, nicht ${number(rounds)}. Sie wird ganz gespielt.`,
  noClues: 'Diese Wörter haben keine Hinweise.',
  challengeHasNoClue: 'Ein Rätsel hat keinen Hinweis.',
  dailyAsLeft: (date) => `Das Tageswort vom ${day(date)} gibt es nur einmal. Das ist dein Stand.`,
  nothingToResume: `Es gibt kein offenes Spiel zum Fortsetzen. ${KEPT}`,
  nothingToHost: `Es gibt keinen Raum mit einem offenen Spiel. ${KEPT}`,
} satisfies Messages['start'];
