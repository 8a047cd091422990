import type * as English from '../../en/problems/room.ts';

export const roomProblems = {
  nameEmpty: () => 'Gib einen Namen ein, damit die anderen wissen, wer du bist.',
  nameReserved: () => 'So heißt schon der Computer. Wähle einen anderen Namen.',
  nameTooLong: ({ limit }) => `Der Name ist zu lang. Nimm höchstens ${limit} Zeichen.`,
  nameTaken: ({ name }) => `${name} ist schon da. Wähle einen anderen Namen.`,

  keyMalformed: ({ digits }) => `Das ist nicht die PIN. Sie hat ${digits} Ziffern.`,
  keyWrong: () => 'Das ist nicht die PIN.',
  tooManyKeys: () => 'Die PIN war zu oft falsch. Frag die Spielleitung.',
  tooManyKeysForSeatInUse: () =>
    'Die PIN war zu oft falsch. Verlass das Spiel auf dem anderen Gerät und versuch es noch mal, oder wähle einen anderen Namen.',
  roomLocked: () => 'Der Raum ist gesperrt. Nur wer schon einen Platz hat, kann zurück.',
  roomFull: ({ limit }) => `Der Raum ist mit ${limit} Personen voll. Nur sie können zurück.`,

  seatAskedFor: () => 'Jemand anderes fragt gerade nach diesem Platz. Versuch es gleich noch mal.',
  seatRefused: () => 'Die Spielleitung sagt Nein. Wähle einen anderen Namen.',
  seatRenamed: () => 'Dieser Platz hat jetzt einen anderen Namen.',
  seatRemoved: () => 'Die Spielleitung hat diese Person entfernt.',
  seatGivenAway: () => 'Diesen Platz hat jetzt jemand anderes.',
  seatOwnerBack: ({ name }) => `${name} ist zurück.`,

  computerCannotGuess: () =>
    'Der Computer spielt mit und kann diese Schrift nicht raten. Nimm ein anderes Wort.',
} satisfies typeof English.roomProblems;

export const hostProblems = {
  nameOfGuest: ({ name }) => `Ein Gast heißt schon ${name}. Wähle einen anderen Namen.`,
  noSuchGuest: ({ name }) => `Kein Gast heißt ${name}.`,
  nobodyAsking: ({ name }) => `Niemand fragt nach dem Platz von ${name}.`,
  testIsGone: () => 'Der Test wurde in einem anderen Fenster geändert oder gelöscht. Öffne den Bericht neu.',
  noSuchTestWord: ({ number }) => `Wort ${number} zählt in diesem Test nicht.`,
  nobodyWrote: ({ text, number }) => `Niemand hat bei Wort ${number} „${text}“ geschrieben.`,
  hasPaper: ({ name }) =>
    `${name} hat in diesem Test schon eine Arbeit. Benenne sie erst um oder lösche sie.`,
} satisfies typeof English.hostProblems;
