import type * as english from '../../en/problems/room.ts';
import { de } from '../format.ts';

export const roomProblems = {
  nameEmpty: () => 'Tape un nom, pour que les autres sachent qui tu es.',
  nameReserved: () => 'Ce nom est réservé à l’ordinateur. Choisis-en un autre.',
  nameTooLong: ({ limit }) => `Ce nom est trop long. Pas plus de ${limit} caractères.`,
  nameTaken: ({ name }) => `${name} est déjà là. Choisis un autre nom.`,

  keyMalformed: ({ digits }) => `Ce n’est pas la bonne clé. Une clé a ${digits} chiffres.`,
  keyWrong: () => 'Ce n’est pas la bonne clé.',
  tooManyKeys: () => 'Trop de mauvaises clés. Demande plutôt à l’hôte.',
  tooManyKeysForSeatInUse: () =>
    'Trop de mauvaises clés. Quitte la partie sur ton autre écran et réessaie, ou choisis un autre nom.',
  roomLocked: () => 'L’hôte a verrouillé le salon. Il faut déjà avoir une place pour revenir.',
  roomFull: ({ limit }) =>
    `Le salon est plein, avec ${limit} joueurs. Il faut déjà avoir une place pour revenir.`,

  seatAskedFor: () => 'Quelqu’un d’autre a demandé cette place à l’hôte. Réessaie dans un instant.',
  seatRefused: () => 'L’hôte a dit non. Choisis un autre nom.',
  seatRenamed: () => 'Cette place a changé de nom.',
  seatRemoved: () => 'L’hôte a exclu cette personne.',
  seatGivenAway: () => 'Quelqu’un d’autre a eu cette place.',
  seatOwnerBack: ({ name }) => `${name} est de retour.`,

  computerCannotGuess: () => 'L’ordinateur joue, et il ne connaît pas cette écriture. Choisis un autre mot.',
} satisfies typeof english.roomProblems;

export const hostProblems = {
  nameOfGuest: ({ name }) => `Quelqu’un s’appelle déjà ${name}. Choisis un autre nom.`,
  noSuchGuest: ({ name }) => `Personne ne s’appelle ${name}.`,
  nobodyAsking: ({ name }) => `Personne ne demande la place ${de(name)}.`,
  testIsGone: () => 'Ce test a été modifié ou effacé dans une autre fenêtre. Rouvre le bilan.',
  noSuchTestWord: ({ number }) => `Le mot ${number} ne compte pas dans ce test.`,
  nobodyWrote: ({ text, number }) => `Personne n’a écrit « ${text} » pour le mot ${number}.`,
  hasPaper: ({ name }) =>
    `${name} a déjà une copie dans ce test. Change d’abord le nom sur cette copie, ou supprime-la.`,
} satisfies typeof english.hostProblems;
