import type { Messages } from '../catalog.ts';
import { list, number, plural, withVerb } from './format.ts';

export const page = {
  languageName: 'Español',

  html: {
    failed:
      'No se puede mostrar el juego. Puede que este navegador sea muy antiguo, o que algo haya fallado.',
    needsScript: 'Este juego necesita JavaScript.',
    reload: 'Recargar la página',
  },

  connection: {
    opening: 'Conectando…',
    noAnswer: 'La sala no responde. Probando otra vez…',
    lost: 'Se cortó la conexión. Probando otra vez…',
    blocked: 'El juego no puede conectarse',
    whyBlocked: 'La página se cargó, pero este navegador no llega al juego. Sigue probando.',
    whatToTry: [
      'Comprueba que el juego sigue abierto en el equipo de quien dirige.',
      'Apaga la VPN, si usas una. En un iPhone o iPad, apaga también Relay privado de iCloud.',
      'Abre la misma dirección en otro navegador o en otro aparato.',
    ],
    guessesTooLate: (guesses) =>
      `${list(guesses)} ${guesses.length > 1 ? 'llegaron tarde y no contaron' : 'llegó tarde y no contó'}.`,
    tooLate: 'Tu última jugada llegó tarde y no contó.',
    hostProblem: 'Algo falló en la sala. Avisa a quien dirige y prueba otra vez.',
  },

  you: {
    key: (key) => `Clave ${key}`,
    leave: 'Salir',
    askLeave: '¿Salir del juego?',
    wayBack: (name, key) => `Para volver a tu lugar, entra como ${name} con la clave ${key}.`,
  },

  buttons: { confirm: (action) => `¿${action}?`, cancel: 'Volver', dismiss: 'Entendido' },

  door: {
    language: 'Idioma',
    joinAGame: 'Entra a jugar',
    whereCodeIs: 'En la pantalla de quien dirige hay tres palabras, al final de la dirección.',
    code: 'Las tres palabras',
    codeIncomplete: 'Escribe las tres palabras, separadas por espacios.',
    codeWrong: 'Esas no son las palabras de esta sala. Mira la pantalla de quien dirige.',
    continue: 'Continuar',
    whoIsPlaying: '¿Quién juega?',
    name: 'Tu nombre',
    hasSeat: (name) => `${name} ya tiene un lugar`,
    whereKeyIs: 'Si es el tuyo, escribe la clave que había arriba en tu pantalla.',
    key: 'Tu clave',
    askHost: 'Pedir permiso',
    askingHost: 'Pidiendo permiso',
    hostWasAsked: (name) => `Pediste el lugar de ${name}. Ahora decide quien dirige.`,
  },

  gone: {
    left: 'Saliste del juego',
    removed: 'Ya no estás en la sala',
    replaced: 'Tu lugar está en otra pantalla',
    closed: 'La sala se cerró',
    joinAgain: 'Volver a entrar',
    playHere: 'Jugar aquí',
    mayResume: 'Si la partida sigue, esta página te llevará de vuelta.',
  },

  lobby: {
    welcome: '¡Ya estás dentro!',
    people: 'En la sala',
    aboutKey: (key) => `Con tu clave, ${key}, puedes volver a tu lugar desde otro teléfono.`,
  },

  scores: {
    title: 'Marcador',
    players: (count) => plural(count, 'participante'),
    points: (count) => plural(count, 'punto'),
    you: 'tú',
    away: 'ausente',
    guessing: 'jugando',
    found: 'la tiene',
    out: 'fuera',
    setter: 'la puso',
    letters: (found, count) => `${found} de ${count}`,
  },

  guessing: {
    title: 'Tu jugada',
    yourTurn: 'Te toca',
    guessesLeft: (count) => withVerb('Queda', count, 'intento'),
    letters: 'Letras',
    wholeWord: 'Palabra entera',
    otherLetter: 'Otra letra',
    field: { letter: 'Tu letra', word: 'Tu palabra', either: 'Tu letra o palabra' },
    otherAlphabet: 'Tu teclado está en otro alfabeto.',
    guessed: 'Ya salieron:',
    words: 'Palabras',
    watching: 'Estás mirando.',
    hit: (letter) => `${letter}, está en la palabra`,
    miss: (letter) => `${letter}, no está en la palabra`,
    blank: 'hueco',
  },

  keys: { shift: 'Mayúsculas', space: 'Espacio', backspace: 'Borrar', enter: 'Enter' },

  race: {
    result: 'Resultado',
    lastWord: (word) => `La última palabra era ${word}`,
    yourWord: 'Esta es tu palabra',
    yourWordEarned: (points) => `Esta es tu palabra: ${plural(points, 'punto')}`,
    noPoints: 'Esta vez no hay puntos',
    triedLetters: 'Las letras de la sala',
    triedHit: (players) => `está en la palabra, probada por ${number(players)}`,
    triedMiss: (players) => `no está en la palabra, probada por ${number(players)}`,
    moreNames: (count) => `y ${number(count)} más`,
    yourPlace: (place, players, points) =>
      `Tu puesto: ${place} de ${players}, con ${plural(points, 'punto')}`,
  },

  setting: {
    choose: 'Elige una palabra para el resto',
    keepHidden: 'Que nadie la vea. Luego puedes dar una pista.',
    word: 'Tu palabra',
    wordIs: (word) => `Tu palabra es ${word}`,
    clue: 'Una pista, si quieres',
    clueIsFull: 'La pista no puede ser más larga.',
    changeWord: 'Cambiar la palabra',
  },

  test: {
    isReady: (word) => `La palabra ${number(word)} está lista. Termina esta y pulsa Enter.`,
    done: 'Palabra terminada',
    sending: 'Enviando tu respuesta…',
    answers: 'Tus respuestas',
    mayChange: 'Puedes cambiar tus respuestas hasta que se recojan las hojas.',
    change: 'Cambiar',
    empty: 'sin respuesta',
    unsent: 'sin enviar',
    notDelivered: 'Sin entregar',
    showTeacher: 'Esto no llegó a tiempo. Muéstraselo a tu profe.',
    word: (word) => `Palabra ${number(word)}`,
  },

  spelling: {
    rightSoFar: (count) => `${number(count)} bien`,
    listenAndSpell: 'Escucha y escribe la palabra',
    listen: 'Escucha la palabra',
    spellWhatYouSaw: 'Escribe la palabra que viste',
    study: 'Mírala bien, ocúltala y escríbela',
    answer: 'Tu respuesta',
    alsoRight: (answers) => `También vale: ${answers.join(', ')}`,
    typedRow: 'Escribiste',
    rightRow: 'La palabra',
    typedAndSpelt: (typed, letters) => `Escribiste ${typed}. Se escribe ${letters.join(', ')}.`,
    seeWords: 'Ver tus palabras',
    yourWords: 'Tus palabras',
    youTyped: (typed) => `escribiste ${typed}`,
    withHelp: 'con ayuda',
    skipped: 'saltada',
    corrected: 'corregida por tu profe',
    marks: { right: 'bien', nearly: 'casi', wrong: 'mal' },
  },
} satisfies Messages['page'];
