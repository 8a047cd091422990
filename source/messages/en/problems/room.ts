type Named = { readonly name: string };

/** A room refuses a guest for these reasons. */
export const roomProblems = {
  nameEmpty: (): string => 'Type a name, so that the others know who you are.',
  nameReserved: (): string => 'That name is kept for the computer. Choose another.',
  nameTooLong: ({ limit }: { limit: number }): string =>
    `That name is too long. Keep it to ${limit} characters.`,
  nameTaken: ({ name }: Named): string => `${name} is here already. Choose another name.`,

  keyMalformed: ({ digits }: { digits: number }): string => `That is not the key. A key is ${digits} digits.`,
  keyWrong: (): string => 'That is not the key.',
  tooManyKeys: (): string => 'Too many wrong keys have been tried. Ask the host instead.',
  tooManyKeysForSeatInUse: (): string =>
    'Too many wrong keys have been tried. Leave the game on your other screen and try again, or choose another name.',
  roomLocked: (): string => 'The host has locked the room. Only those with a seat can come back.',
  roomFull: ({ limit }: { limit: number }): string =>
    `The room is full, with ${limit} players. Only they can come back.`,

  seatAskedFor: (): string => 'Someone else has asked the host for this seat. Try again in a moment.',
  seatRefused: (): string => 'The host said no. Choose another name.',
  seatRenamed: (): string => 'That seat has another name now.',
  seatRemoved: (): string => 'The host has removed that player.',
  seatGivenAway: (): string => 'That seat has gone to someone else.',
  seatOwnerBack: ({ name }: Named): string => `${name} has come back.`,

  computerCannotGuess: (): string =>
    'The computer is playing, and cannot guess in that script. Set another word.',
};

/** Only a host meets these, so the page leaves them out. */
export const hostProblems = {
  nameOfGuest: ({ name }: Named): string => `A guest is called ${name}. Choose another name.`,
  noSuchGuest: ({ name }: Named): string => `No guest is called ${name}.`,
  nobodyAsking: ({ name }: Named): string => `Nobody is asking for the seat of ${name}.`,
  testIsGone: (): string => 'That test has been changed or erased in another window. Open the report again.',
  noSuchTestWord: ({ number }: { number: number }): string => `Word ${number} does not count in this test.`,
  nobodyWrote: ({ text, number }: { text: string; number: number }): string =>
    `Nobody wrote "${text}" for word ${number}.`,
  hasPaper: ({ name }: Named): string =>
    `${name} has a paper in this test already. Move or delete that one first.`,
};
