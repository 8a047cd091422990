import type { Messages } from '../catalog.ts';
import { day, list, number, plural } from './format.ts';

type Names = readonly string[];

/** A screen reader may pass over a minus sign. */
function points(count: number): string {
  return `${count < 0 ? 'menos ' : ''}${plural(Math.abs(count), 'punto')}`;
}

function some(items: Names, none = 'ninguna'): string {
  return items.join(', ') || none;
}

export const plain = {
  words: {
    yes: 'sí',
    no: 'no',
    earlier: 'anterior',
    erase: 'borrar',
    player: 'persona',
    to: 'como',

    accept: 'aceptar',
    admit: 'admitir',
    back: 'volver',
    board: 'tablero',
    'catch-up': 'examinar',
    computer: 'robot',
    correct: 'corregir',
    end: 'terminar',
    'give-up': 'rendirme',
    drop: 'descartar',
    help: 'ayuda',
    hide: 'ocultar',
    hint: 'ayúdame',
    letters: 'letras',
    lock: 'bloquear',
    marks: 'notas',
    new: 'nuevo',
    next: 'seguir',
    paper: 'hoja',
    pass: 'saltar',
    quit: 'salir',
    refuse: 'rechazar',
    rematch: 'revancha',
    remove: 'sacar',
    rename: 'renombrar',
    right: 'bien',
    say: 'oír',
    score: 'puntos',
    show: 'mostrar',
    start: 'empezar',
    undo: 'deshacer',
    watch: 'mirar',
    who: 'quién',
    word: 'palabra',
  },

  help: {
    invitation: 'Escribe /ayuda para ver los comandos, que no gastan intentos.',
    heading: 'Estos comandos no gastan intentos:',
    line: (command, about) => `${command}: ${about}.`,
    lineFromLabel: (command, label) => `${command}: ${label.charAt(0).toLowerCase()}${label.slice(1)}.`,
    about: {
      board: 'cómo va la partida',
      letters: 'las letras probadas',
      guesses: 'los intentos gastados',
      score: 'el marcador',
      who: 'quién está aquí',
      start: 'empezar con quienes están',
      computer: 'dar un lugar al robot',
      watch: 'dejar tu lugar y solo mirar',
      rematch: 'jugar otra vez',
      right: 'mi respuesta estaba bien',
      drop: 'quitar de tu práctica la palabra recién fallada o, si no, esta',
      rename: 'cambiarle el nombre a alguien',
      remove: 'sacar a alguien de la sala',
      lock: 'bloquear la sala para que no entre nadie más, o desbloquearla',
      marks: 'mostrar las notas',
      show: 'mostrar aquí la palabra',
      word: 'volver a esa palabra',
      paper: 'tus respuestas hasta ahora',
      accept: 'dar por buena esa forma de esa palabra en todas las hojas',
      correct: 'cambiar una nota, anular una palabra, mover o borrar una hoja, o deshacer',
      'catch-up': 'poner este examen a quienes no tienen hoja',
      new: 'elegir otro juego u otras palabras',
      quit: 'salir',
    },
    arguments: {
      name: 'NOMBRE',
      twoNames: 'NOMBRE como NUEVO',
      number: 'NÚMERO',
      numberAndSpelling: 'NÚMERO FORMA',
    },
    usage: (command) => `Escribe ${command}.`,
  },

  choosing: {
    prompt: 'Escribe un número o un nombre: ',
    noSuchItem: (count) => `Escribe un número del 1 al ${count}, o un nombre.`,
    severalItems: (count) => `Escribe un número del 1 al ${count}, o más letras del nombre.`,
    labelled: (label, value) => `${label}: ${value}`,
    confirm: (question) => `${question} Escribe sí para hacerlo: `,
  },

  form: {
    heading: (title) => `Preparar: ${title}`,
    showWords: 'Ver las palabras',
    back: 'Volver',
    preview: 'Empieza así:',
    doubtedFirst: 'Primero van las entradas dudosas, marcadas con ?:',
    usedBefore: 'o el número de uno que ya usaste:',
    hidden: '(oculto)',
    lineCount: (count) => plural(count, 'línea'),
    linesAdvice:
      'Una línea vacía termina la lista. /ocultar oculta lo que escribes, /mostrar lo muestra y /deshacer quita la última línea.',
    linePrompt: (line) => `Palabra ${line}: `,
    ticksPrompt: 'Escribe uno o más números, o pulsa ENTER para elegir todo: ',
    badTicks: (count) => `Escribe números del 1 al ${count}, separados por espacios.`,
  },

  game: {
    hintAdvice: 'Escribe ? para pedir una ayuda.',
    earlierAdvice: 'Escribe anterior para elegir otro día u otra persona.',
    howToResume: 'Para seguir con esta partida, ejecuta: wordguess-tui resume',
    round: (round) => `Ronda: ${round}`,
    roundOf: (round, count) => `Ronda: ${round} de ${count}`,
    guessPrompt: (guess, limit) => `Intento ${guess} de ${limit}. Escribe una letra: `,
    guessedSoFar: (letters) => `Letras probadas: ${letters.join(' ')}`,
    lettersGuessed: (hits, misses) => `Están en la palabra: ${some(hits)}. No están: ${some(misses)}.`,
    giveUpAdvice: 'Escribe /rendirme para dejar esta palabra.',
    playingAs: (players, own) =>
      `Participantes: ${players.join(', ')}. Juegas como ${list(own)}. Escribe /ayuda para ver los comandos.`,
    watching: (players) =>
      `Participantes: ${players.join(', ')}. Estás mirando. Escribe /ayuda para ver los comandos.`,
    guessesLetter: (name, letter) => `${name} prueba la ${letter}.`,
    guessesWord: (name) => `${name} prueba la palabra entera.`,
    scoreOf: (name, score) => `Puntos de ${name}: ${score}`,
    finalScore: 'MARCADOR FINAL:',
  },

  review: { heading: 'Análisis:', aWord: 'una palabra' },

  spoken: {
    blank: 'hueco',
    capital: (letter) => `${letter} mayúscula`,
    tiles: (letters, tiles) => `${plural(letters, 'letra')}: ${tiles.join(', ')}`,
    hit: (letter, positions) =>
      positions.length > 1
        ? `La ${letter} está ${positions.length} veces, en las posiciones ${list(positions.map(String))}.`
        : `La ${letter} está en la palabra, en la posición ${positions.join()}.`,
    miss: (letter) => `La ${letter} no está en la palabra.`,
    has: (name, score) => `${name} tiene ${points(score)}.`,
    scores: (name, won, score) => `${name} gana ${points(won)} y tiene ${points(score)}.`,
    loses: (name, lost, score) => `${name} pierde ${points(lost)} y tiene ${points(score)}.`,
    spelt: (letters) => `Se deletrea ${letters.join(', ')}.`,
    youTyped: (letters) => `Escribiste ${letters.join(', ')}.`,
  },

  spelling: {
    remember: (word) => `Recuerda: ${word}`,
    skipPrompt: 'Pulsa ENTER otra vez para saltar esta palabra, o escríbela: ',
    typedLabel: 'Escribiste:',
    rightLabel: 'Se escribe:',
    wordIs: (word) => `La palabra es ${word}`,
    written: (word) => `Se escribe ${word}`,
    alsoRight: (words) => `También vale: ${words.join(', ')}`,
    rightAdvice: 'Si estaba bien, escribe /bien.',
    accepted: (word) => `¡Bien! ${word} cuenta como acierto, con ayuda.`,
    toLookAt: (words) => `Para repasar: ${words.join(', ')}`,
    noAnswer: (word) => `${word}: sin respuesta`,
    youTyped: (word, typed) => `${word}: escribiste ${typed}`,
  },

  paper: {
    advice:
      'Puedes cambiar tus respuestas hasta que se recojan las hojas: escribe /hoja para verlas y /palabra 1 para volver a la primera.',
    entered: (word, text) => `Palabra ${word} entregada: ${text}`,
    skipped: (word) => `Palabra ${word} entregada, sin respuesta.`,
    changePrompt: 'Para cambiar tu respuesta, escribe la palabra otra vez: ',
    soFar: (text) =>
      `Tu respuesta por ahora: ${text}. Escribe la palabra entera para cambiarla, o pulsa ENTER para dejarla así.`,
    stillOn: (own, inPlay) =>
      `La palabra ${inPlay} está lista, pero tú sigues en la ${own}. Termínala y pulsa ENTER.`,
    movedOn: 'El examen avanzó antes de que respondieras.',
    clearLine: 'Si habías empezado a escribir, bórralo con Ctrl+U.',
    goBack: (word) => `Para volver, escribe /palabra ${word}.`,
    answer: (word, text) => `${word}. ${text}`,
    gap: (word) => `${word}. (sin respuesta)`,
    noSuchWord: (count) =>
      count > 1
        ? `Escribe /palabra y un número del 1 al ${count}.`
        : 'Por ahora solo ha salido la palabra 1.',
    corrected: 'Tu profe corrigió las notas.',
  },

  room: {
    joinWith: (command) => `Entra con: ${command}`,
    orOpen: (address) => `O abre: ${address}`,
    welcome: (title) => `Te damos la bienvenida a wordguess-tui: ${title}.`,
    nameIsAway: (name) => `${name} tiene un lugar aquí, y está ausente.`,
    nameIsHere: (name) => `${name} ya está aquí.`,
    keyOrAskPrompt: 'Tu clave, o Enter para pedir permiso: ',
    keyOrNamePrompt: 'Tu clave, o Enter para elegir otro nombre: ',
    yourKey: (name, key) => `Tu clave es ${key}. Con ella puedes volver como ${name}.`,
    seated: (names) => `En la sala: ${names.join(', ')}.`,
    nobody: 'Todavía no hay nadie.',
    away: (names) => `${names.length > 1 ? 'Ausentes' : 'Ausente'}: ${names.join(', ')}.`,
    withRecord: (name, date) => `${name} (última vez: ${day(date)})`,
    removePrompt: (name) =>
      `Escribe sí para sacar a ${name} y conservar su trabajo, o borrar para eliminar también ese trabajo: `,
    stays: (name) => `${name} se queda.`,
  },

  advice: {
    help: 'Escribe /ayuda para ver qué puedes hacer.',
    helpAtAnyTime: 'Escribe /ayuda cuando quieras para ver los comandos.',
    nothingToAnswer: 'No hay nada que responder.',
    start: 'Escribe /empezar para jugar con quienes están, /ayuda para ver más, o /salir.',
    startOrComputer: (levels) =>
      `Escribe /robot ${levels} para dar un lugar al robot, /empezar para jugar con quienes están, /ayuda para ver más, o /salir.`,
    rematch:
      'Escribe /revancha para jugar otra vez, /nuevo para cambiar de juego o de palabras, o /salir para cerrar la sala.',
    sameAgain:
      'Escribe /revancha para repetir, /nuevo para cambiar de juego o de palabras, o /salir para cerrar la sala.',
    morePractice: 'Escribe /revancha para practicar más, o /salir para irte.',
    awaitRematch: 'Puede que haya revancha. Espera, o escribe /salir para irte.',
    awaitGame: 'Puede que haya otra partida. Espera, o escribe /salir para irte.',
    anotherName: 'Escribe /volver para elegir otro nombre.',
    watching: 'Estás mirando, así que no puedes jugar. Escribe /ayuda para ver qué puedes hacer.',
    wordFinished: 'Esa palabra ya terminó. Espera a la siguiente.',
    notYourTurn: (name) => `No es tu turno. Espera a que juegue ${name}.`,
    admit: (name) => `Escribe /admitir ${name} o /rechazar ${name}.`,
    pass: 'Escribe /saltar para saltar su turno, o /terminar para terminar la partida.',
    next: 'Escribe /seguir para no esperar.',
  },

  race: {
    wordPrompt: 'Escribe una palabra para que la descubra el resto: ',
    cluePrompt: 'Escribe una pista, o pulsa ENTER para no darla: ',
    setBy: (name) => `${name} puso la palabra.`,
    setterEarns: (earned) => `Por poner la palabra ganas ${points(earned)}.`,
    found: (guess, earned) => `La descubriste en el intento ${guess} y ganas ${points(earned)}.`,
    outOfGuesses: 'No te quedan intentos. Esta palabra no te da puntos.',
    gaveUp: 'Te rendiste. Esta palabra no te da puntos.',
    movedOn: 'La carrera ya avanzó. Esta palabra no te da puntos.',
    yourPlace: (place, players, score) => `Estás en el puesto ${place} de ${players}, con ${points(score)}.`,
    triedBy: (letter, players) => `${letter} (${plural(players, 'persona')})`,
    tried: (hits, misses) => `Letras probadas que están: ${some(hits)}. Que no están: ${some(misses)}.`,
  },

  classTest: {
    commands:
      'Escribe /seguir para avanzar, /volver para la palabra anterior, o /quién para ver quién respondió.',
    commandsWithVoice:
      'Escribe /seguir para avanzar, /volver para la palabra anterior, /oír para repetir una palabra, o /quién para ver quién respondió.',
    readOut: 'No tiene pista: léela de tu lista en voz alta, o escribe /mostrar para verla aquí.',
    answered: (names) => `Con respuesta: ${some(names, 'nadie')}.`,
    yetToAnswer: (names) => `Aún sin respuesta: ${some(names, 'nadie')}.`,
    allAnswered: 'Ya respondió todo el mundo.',
    awayWithNoAnswer: (names) =>
      `${names.length > 1 ? 'Ausentes' : 'Ausente'} y sin respuesta: ${names.join(', ')}.`,
    goOn: 'Escribe /seguir para avanzar.',
    finish: 'Escribe /seguir para recoger las hojas.',
    over: 'El examen terminó. Escribe /notas para ver aquí las notas, o ejecuta más tarde: wordguess-tui report --tests',
    correctAdvice:
      'Escribe /aceptar 3 video para aceptar esa forma de la palabra 3, /corregir para otras correcciones, o /examinar para poner el examen a quienes no tienen hoja.',
    allBlank: 'Nadie escribió nada, así que no hay notas.',

    nextAnyway: 'Escribe /seguir otra vez para avanzar.',
    collectAnyway: 'Escribe /seguir otra vez para recoger las hojas.',
    endAnyway: 'Escribe /terminar otra vez para recoger las hojas.',
    notCollected: 'Las hojas están sin recoger, así que aún no tienen nota.',
    leavePrompt:
      'Escribe sí para recogerlas y salir, no para dejar el examen sin terminar, o pulsa ENTER para quedarte: ',
    collectPrompt: 'Escribe sí para recoger las hojas y poner las notas: ',

    choicePrompt: 'Escribe un número o un nombre, o pulsa ENTER para dejarlo: ',
    unchanged: 'No se cambió nada.',
    menuItem: 'Corregir o recoger un examen',
    fromReport: 'Para cambiar una nota o recoger hojas, elige «Corregir o recoger un examen».',
  },

  classPractice: {
    begun:
      'Empezó la práctica. Escribe /tablero para ver cómo va cada cual y las palabras más difíciles, o /terminar.',
    finished: (name) => `${name}: terminó`,
    progress: (name, done, total) => `${name}: lleva ${number(done)} de ${number(total)}`,
    hardest: (words) =>
      `Las más difíciles: ${words.map(({ word, misses }) => `${word} (${plural(misses, 'fallo')})`).join(', ')}`,
    nothingMissed: 'Nadie ha fallado ninguna palabra.',
  },
} satisfies Messages['plain'];
