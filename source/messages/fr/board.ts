import type { Messages } from '../catalog.ts';
import { de, number, plural } from './format.ts';

export const board = {
  round: (current, count) => `Manche ${number(current)} sur ${number(count)}`,
  word: (current, count) => `Mot ${number(current)} sur ${number(count)}`,
  guess: (current, limit) => `Essai ${current} sur ${limit}`,
  length: (letters) => plural(letters, 'lettre'),
  clue: (clue) => `Indice : ${clue}`,
  clueWithLength: (clue, letters) => `${clue} (${plural(letters, 'lettre')})`,
  clueResembles: { englishWord: 'Presque pareil en anglais', word: 'Ressemble beaucoup au mot' },
  letterPrompt: 'Tape une lettre : ',
  cannotWin: 'Plus assez d’essais pour gagner.',

  turn: (name) => `Au tour ${de(name)}`,
  passTurn: (name) => `Passer le tour ${de(name)}`,
  turnPassed: (name) => `${name} passe son tour`,
  finishedBy: (name) => `${name} a fini le mot !`,

  hit: (letter, times) => `${letter} est ${times > 1 ? `${times} fois ` : ''}dans le mot`,
  miss: (letter) => `Pas de ${letter} dans le mot`,
  repeat: (letter) => `La lettre ${letter} a déjà été jouée`,
  notALetter: 'Seulement des lettres',
  loneVowel: 'Une syllabe se trouve par sa première consonne : essaie une consonne',
  tooLong: 'Une seule lettre à la fois',
  wrongLength: 'Ce n’est pas le bon nombre de lettres',
  synonym: 'C’est juste aussi, mais c’est un autre mot de la liste. Essaie encore',
  solved: 'C’est le bon mot',
  wrongWord: (word) => `Le mot n’est pas ${word}`,
  wrongAnswer: 'Ce n’est pas le bon mot',
  wrongWordBy: (name) => `${name} n’a pas tapé le bon mot`,
  withPoints: (verdict, points, name) => `${verdict} : +${points} pour ${name}`,

  outcomes: { hit: 'oui', miss: 'non', repeat: 'répété', slip: 'erreur', solved: 'trouvé', wrong: 'faux' },

  hint: (fits, entry) =>
    `Conseil : ${fits > 0 ? plural(fits, 'mot possible', 'mots possibles') : 'aucun mot connu ne convient'}. Essaie ${entry}.`,
  noHint: 'Pas de conseil pour ces mots : leur écriture n’a pas d’alphabet.',
} satisfies Messages['board'];
