import type { Messages } from '../catalog.ts';
import { day, languageName, plural, shortList } from './format.ts';

const ALL_AT_ONCE = 'Todo el grupo prueba letras a la vez. Con menos intentos, más puntos.';

export const room = {
  namePrompt: 'Tu nombre: ',
  yourKey: (key) => `Tu clave es ${key}`,
  forScreenReader: 'Con lector de pantalla, entra con: ssh -o SetEnv=WORDGUESS_SCREEN_READER=1 …',
  fingerprint: (fingerprint) => `La huella de la clave ED25519 es ${fingerprint}`,
  howToResume: 'Para reabrir la sala, ejecuta: wordguess-tui host --resume',

  about: {
    duel: (words) => `Un duelo de ${plural(words, 'palabra')}.`,
    race: (words) => `Una carrera de ${plural(words, 'palabra')}. ${ALL_AT_ONCE}`,
    ownWords: `La palabra se pone por turnos. ${ALL_AT_ONCE}`,
    practice: (words) => `Una práctica de ${plural(words, 'palabra')}. Cada cual va a su ritmo.`,
    test: (words) =>
      `Un examen de ${plural(words, 'palabra')}. Todo el grupo escribe la misma, y quien dirige pasa a la siguiente.`,
    readBy: {
      computer: 'Escucha: una voz dice cada palabra.',
      host: 'Escucha: quien dirige lee cada palabra.',
    },
    wordsIn: (language) =>
      language === 'es' ? undefined : `Las palabras están en ${languageName(language)}.`,
    houseRules: (rules) => `Reglas extra: ${rules.join(', ')}.`,
    testIsOver: 'El examen terminó.',
    testIsForOthers: 'Ya hiciste este examen. Ahora lo hacen otras personas.',
    practiceIsOver: 'La práctica terminó.',
  },

  waiting: {
    players: (names) => `Esperando a ${shortList(names)}`,
    return: (names) => `Esperando a que ${names.length > 1 ? 'vuelvan' : 'vuelva'} ${shortList(names)}`,
    setter: (name) => `Esperando la palabra de ${name}`,
    nextWord: (name) => `Esperando a que ${name} siga`,
    absentPlayer: (name) => `Esperando a ${name}, que no está`,
    seats: (count) => `Esperando a ${plural(count, 'persona')} más`,
    enoughPlayers: (fewest) =>
      fewest > 1 ? `Hacen falta al menos ${fewest} personas` : 'Esperando a que entre alguien',
    host: 'Esperando a quien dirige',
    hostToStart: 'Esperando a que empiece el juego',
    youToStart: 'Empieza cuando quieras',
    admission: 'Esperando a que te dejen entrar',
    timer: 'Seguimos en unos segundos',
  },

  news: {
    joined: (name) => `Entró ${name}.`,
    joinedWithRecord: (name, date) => `Entró ${name} (última vez: ${day(date)}).`,
    away: (name) => `${name} está ausente.`,
    back: (name) => `Volvió ${name}.`,
    removed: (name) => `Sacaron a ${name} de la sala.`,
    renamed: (name, to) => `${name} ahora se llama ${to}.`,
    youRenamed: (name) => `Quien dirige te cambió el nombre a ${name}.`,
    asksForSeat: (name) => `Alguien sin clave pide el lugar de ${name}.`,
    setterSkipped: (name) => `Se saltó el turno de ${name}: esta vez no pone palabra.`,
    wordGoneBy: ({ number, word, points }) =>
      `La palabra ${number} era ${word}, y ganaste ${plural(points, 'punto')}.`,
    youSkipped: 'Se saltó tu turno: esta vez no pones palabra.',
    someoneRemoved: 'Sacaron a alguien de la sala.',
    locked: 'La sala está bloqueada.',
    unlocked: 'La sala está abierta.',
    watching: 'No quedan lugares, así que te toca mirar.',
    wordGivenUp: 'Quien dirige dejó esta palabra.',
    endedEarly: 'Quien dirige terminó la partida.',
  },

  removal: {
    ask: (name) => `¿Sacar a ${name}?`,
    askWithWork: (name) => `¿Sacar a ${name}? Puedes conservar o borrar su trabajo.`,
    keep: 'Sacar sin borrar',
    erase: 'Sacar y borrar',
  },

  farewell: {
    left: 'Saliste del juego.',
    removed: 'Quien dirige te sacó de la sala.',
    replaced: 'Tu lugar pasó a otra pantalla.',
    closed: 'La sala se cerró. Gracias por jugar.',
    saved: 'La partida está guardada, y quien dirige puede reabrirla.',
    wayBack: (name, key) => `Tu clave es ${key}. Para volver a tu lugar, entra otra vez como ${name}.`,
  },
} satisfies Messages['room'];
