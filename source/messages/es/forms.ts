import type { Messages } from '../catalog.ts';
import { capitalised, day, languageName, number, plural } from './format.ts';
import { game } from './game.ts';

function action(label: string, verb: string): { label: string; prompt: string } {
  return { label, prompt: `Escribe un número o un nombre para cambiarlo, o pulsa ENTER para ${verb}: ` };
}

function allOf(size?: number): string {
  return size === undefined ? 'Todas' : `Todas (${number(size)})`;
}

/** The date stays as it is typed, since it shows how to write one. */
function oneTry(first: string): string {
  return `Una oportunidad por fecha, desde ${first}. Sin fecha, juegas la de hoy.`;
}

export const forms = {
  actions: {
    start: action('Empezar', 'empezar'),
    openRoom: action('Abrir la sala', 'abrir la sala'),
    toLobby: action('Ir a la sala', 'ir a la sala'),
    show: action('Ver', 'verlo'),
    bringBack: action('Recuperarla', 'recuperarla'),
    done: action('Listo', 'terminar'),
  },
  onOff: { off: 'No', on: 'Sí' },

  name: { label: 'Nombre', about: 'Escribe tu nombre' },
  seatName: { about: 'Escribe un nombre' },
  testName: { about: 'Para una clase, ve a Jugar en grupo' },
  class: { label: 'Clase', about: 'Distingue a quienes se llaman igual', placeholder: 'ninguna' },
  opponent: { label: 'Rival', about: 'Una persona aquí, o el robot', none: 'Una persona' },
  computer: { label: game.computer, about: 'El robot también puede jugar', none: 'No juega' },
  computerAt: (level) => `${game.computer} ${game.levels[level]}`,
  seats: {
    label: 'Juegan',
    about: 'Cuántas personas o equipos en total',
    choices: { 2: 'Dos', 3: 'Tres', 4: 'Cuatro', 5: 'Cinco', 6: 'Seis' },
  },
  part: {
    label: 'Tú',
    about: 'Elige Mirar si el resto ve esta pantalla',
    choices: { watch: 'Mirar', play: 'Jugar aquí' },
    several: {
      2: 'Aquí juegan dos',
      3: 'Aquí juegan tres',
      4: 'Aquí juegan cuatro',
      5: 'Aquí juegan cinco',
      6: 'Aquí juegan seis',
    },
  },
  game: {
    label: 'Juego',
    about: 'El resto entra por teléfono o con ssh',
    choices: {
      race: 'Carrera: una palabra, a la vez',
      'own-words': 'Palabras propias: por turnos',
      duel: 'Duelo: de dos a seis, por turnos',
      practice: 'Práctica: cada cual a su ritmo',
      test: game.modes.test,
    },
    resume: 'Reabrir una sala anterior',
  },

  rounds: {
    label: 'Rondas',
    about: 'Cada palabra es una ronda',
    inOrder: (size) => `${allOf(size)}, en orden`,
    shuffled: (size) => `${allOf(size)}, mezcladas`,
    sample: (count) => `${count} al azar`,
    all: allOf,
    other: 'Otro número',
  },
  count: { label: 'Cuántas', about: 'Escribe un número de rondas' },
  order: {
    label: 'Orden',
    about: 'Las primeras palabras, o unas al azar',
    choices: { file: 'Como en la lista', random: 'Al azar' },
  },
  limit: { label: 'Rondas', about: 'Cuántas palabras jugar', placeholder: 'las de siempre' },
  speakDue: { off: 'Según cada lista', on: 'Todas las palabras' },
  asManyAsDue: 'las pendientes',
  wordCount: (count) => plural(count, 'palabra'),

  words: {
    label: 'Palabras',
    about: 'Las del juego, o las tuyas',
    builtIn: ({ tag }) => `En ${languageName(tag)}`,
    file: 'Un archivo tuyo',
    newList: 'Escribir una lista',
    typedList: (name) => `Tu lista del ${day(name)}`,
    due: 'Todo lo pendiente',
    lostWords: 'Las que fallaste',
    anyList: 'Cualquier lista',
  },
  pack: {
    label: 'Tema',
    about: 'De qué tratan las palabras',
    any: 'Cualquiera',
    all: 'También las largas',
    starter: 'Inicial, 4-7 años',
    theme: capitalised,
  },
  cluesIn: {
    label: 'Pistas en',
    about: 'Para quien lo habla, o quien lo aprende',
    own: 'Ese idioma',
    english: 'Inglés',
  },
  noClues: 'Sin pistas',
  list: {
    label: 'Lista',
    about: 'Una por línea, con « - pista» si quieres',
    placeholder: 'escribe las palabras',
  },
  file: {
    label: 'Archivo',
    about: 'Escribe la ruta de una lista de palabras',
    placeholder: 'escribe una ruta',
  },
  sections: { label: 'Secciones', about: 'Qué hojas, mazos o semanas', all: allOf },
  wordColumn: {
    label: 'Palabra de',
    about: 'Elige la otra columna para ir al revés',
    suggested: (column) => `${column} (sugerida)`,
    every: 'Todas las columnas (sugerido)',
  },
  clueColumn: { label: 'Pista de', about: 'La columna que tiene las pistas', best: 'La que mejor encaje' },
  column: (place) => `Columna ${place}`,
  encoding: {
    label: 'Codificación',
    about: 'Cámbiala si las letras se ven mal',
    detect: 'Detectarla',
    guessed: (name) => `${name} (supuesta)`,
  },
  language: { label: 'Idioma', about: 'Su alfabeto y su voz: es, sv, tr…', placeholder: 'cualquiera' },
  listLanguage: {
    label: 'Idioma',
    about: 'El de las palabras: su alfabeto y su voz',
    nameOf: (tag) => capitalised(languageName(tag)),
    suggested: (language) => `${language} (sugerido)`,
    any: 'Cualquiera',
    other: 'Otro idioma',
    tag: { label: 'Etiqueta', about: 'La del idioma, como pt o fr-CA', placeholder: 'escribe una' },
  },
  checkWords: 'Revisar las palabras',

  challenge: {
    how: {
      label: 'Cómo',
      about: 'Juega aquí, o con un código',
      choices: { here: 'Pasar el teclado', make: 'Crear un código', play: 'Jugar con un código' },
    },
    word: { label: 'Palabra', about: 'La palabra secreta no se verá', placeholder: 'escribe una palabra' },
    code: { label: 'Código', about: 'No importan mayúsculas ni guiones', placeholder: 'escribe el código' },
    guesser: { label: 'Quién juega', about: 'El nombre de quien adivina' },
    yourCode: (code) => `Tu código es ${code}`,
    howToUse: 'Quien lo reciba puede escribirlo en Reto, en el menú, o ejecutar:',
  },
  daily: {
    words: { label: 'Palabras', about: 'Cada idioma tiene su palabra y su racha' },
    withStreak: (first, streak, best) => `${oneTry(first)} Racha ${streak}, récord ${best}.`,
    withoutStreak: (first) => `${oneTry(first)} Gana día tras día para hacer una racha.`,
  },
  report: {
    kind: {
      label: 'Tipo',
      about: 'Cómo va la práctica, o las notas',
      choices: { off: 'Progreso por palabra', on: 'Notas de exámenes' },
    },
    dropped: 'Recuperar descartadas',
    where: {
      label: 'Dónde',
      about: 'El archivo se guarda en la carpeta actual',
      choices: { off: 'En la pantalla', on: 'En una hoja de cálculo' },
    },
    class: { about: 'Escribe una clase para ver solo esa', placeholder: 'Todas las clases' },
    name: { about: 'Escribe un nombre para ver solo ese', placeholder: 'Todo el mundo' },
  },
  dropped: {
    title: 'Palabras descartadas',
    row: { label: 'Palabra', about: 'Vuelve con su progreso' },
    choice: ({ word, clue, player }) => `${word}${clue ? ` - ${clue}` : ''} (${player})`,
    count: (count) => `Hay ${plural(count, 'palabra descartada', 'palabras descartadas')}.`,
    isBack: (word) => `${word} vuelve a la práctica.`,
  },
  resume: {
    room: { label: 'Sala', about: 'La sala que quieres reabrir' },
    several: (count) => `Se pueden reabrir ${count} salas. La más reciente va primero.`,
    label: (game, date, guests, code) => `${game}, ${day(date)}, ${plural(guests, 'persona')}, ${code}`,
    duel: (players) => `El último duelo en este teclado, para ${players}`,
  },
  settings: {
    language: { label: 'Idioma', about: 'Para los textos, no para las palabras' },
    systemLanguage: 'Automático',
    quickKeys: { label: 'Teclas rápidas', about: 'Envía cada letra sin pulsar Enter' },
    motion: { label: 'Animación', about: 'Las letras y las victorias se mueven' },
    note: 'Son para la pantalla completa, y se guardan.',
  },
} satisfies Messages['forms'];
