import type * as english from '../../en/problems/room.ts';

export const roomProblems = {
  nameEmpty: () => 'Escribe un nombre, para que el resto sepa quién eres.',
  nameReserved: () => 'Ese nombre lo usa el juego. Elige otro.',
  nameTooLong: ({ limit }) => `Ese nombre es muy largo. Usa ${limit} caracteres como mucho.`,
  nameTaken: ({ name }) => `${name} ya está aquí. Elige otro nombre.`,

  keyMalformed: ({ digits }) => `Esa no es la clave. Una clave tiene ${digits} cifras.`,
  keyWrong: () => 'Esa no es la clave.',
  tooManyKeys: () => 'Demasiadas claves equivocadas. Pide permiso a quien dirige.',
  tooManyKeysForSeatInUse: () =>
    'Demasiadas claves equivocadas. Sal del juego en tu otra pantalla y prueba otra vez, o elige otro nombre.',
  roomLocked: () => 'La sala está bloqueada. Solo puede volver quien ya tiene un lugar.',
  roomFull: ({ limit }) => `La sala está llena, con ${limit} personas. Solo ellas pueden volver.`,

  seatAskedFor: () => 'Otra persona ya pidió este lugar. Prueba otra vez en un momento.',
  seatRefused: () => 'Quien dirige dijo que no. Elige otro nombre.',
  seatRenamed: () => 'Ese lugar tiene ahora otro nombre.',
  seatRemoved: () => 'Quien dirige sacó a esa persona.',
  seatGivenAway: () => 'Ese lugar ya es de otra persona.',
  seatOwnerBack: ({ name }) => `${name} ya volvió.`,

  computerCannotGuess: () => 'El robot está jugando y no conoce esa escritura. Pon otra palabra.',
} satisfies typeof english.roomProblems;

export const hostProblems = {
  nameOfGuest: ({ name }) => `Ya hay alguien que se llama ${name}. Elige otro nombre.`,
  noSuchGuest: ({ name }) => `Nadie en la sala se llama ${name}.`,
  nobodyAsking: ({ name }) => `Nadie está pidiendo el lugar de ${name}.`,
  testIsGone: () => 'Ese examen se cambió o se borró en otra ventana. Abre el informe otra vez.',
  noSuchTestWord: ({ number }) => `La palabra ${number} no cuenta en este examen.`,
  nobodyWrote: ({ text, number }) => `Nadie escribió «${text}» en la palabra ${number}.`,
  hasPaper: ({ name }) => `${name} ya tiene una hoja en este examen. Muévela o bórrala primero.`,
} satisfies typeof english.hostProblems;
