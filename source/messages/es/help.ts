import type { Messages } from '../catalog.ts';
import { game } from './game.ts';

export const help = {
  summary: 'Un juego de adivinar palabras para la terminal.',
  headings: {
    usage: 'Uso',
    options: 'Opciones',
    packs: 'Temas',
    languages: 'Idiomas de las palabras del juego',
    examples: 'Ejemplos',
  },
  commands: {
    menu: 'El menú',
    duel: 'De dos a seis personas compiten por puntos',
    solo: 'Adivina: una palabra en diez intentos',
    daily: 'La palabra del día',
    host: 'Una sala para entrar por teléfono o con ssh',
    practice: 'Aprende una lista o repasa tus fallos',
    test: 'Un examen sobre un archivo o un tema',
    resume: 'Sigue con la última partida sin terminar',
    challenge: 'Crea un código para retar a alguien',
    words: 'Las palabras de un archivo o del juego',
    report: 'El progreso o las notas de cada persona',
    stats: 'Tu historial',
  },
  values: {
    file: 'ARCHIVO',
    word: 'PALABRA',
    name: 'NOMBRE',
    level: 'NIVEL',
    number: 'N',
    text: 'TEXTO',
    date: 'AAAA-MM-DD',
    code: 'CÓDIGO',
    tag: 'IDIOMA',
    column: 'C',
    address: 'DIRECCIÓN',
  },
  examples: [
    'wordguess-tui duel --computer easy --pack animals --language es',
    'wordguess-tui host --game race --watch',
    'wordguess-tui practice curso.xlsx --section "Semana 3" --player Ana',
  ],
  savedData: 'Todo se guarda en tu carpeta de datos, o en WORDGUESS_HOME si la defines.',

  howToPlay: {
    duel: {
      title: game.modes.duel,
      paragraphs: [
        'De dos a seis personas o equipos descubren las mismas palabras. Escribe una letra y pulsa Enter.',
        'Si la letra está, ganas un punto por cada vez que aparece y sigues tú. Si no está, pierdes el turno. Si ya había salido, pierdes un punto y el turno.',
        'Quien completa una palabra empieza la siguiente. Gana quien tenga más puntos.',
      ],
    },
    solo: {
      title: game.modes.solo,
      paragraphs: [
        'Tienes diez intentos para descubrir una palabra. Si tiene más de seis letras, cada una de más te da otro intento.',
        'Todo gasta un intento: aciertos, fallos, letras repetidas y despistes. Si no sabes cómo seguir, pide ayuda.',
      ],
    },
    houseRules: {
      title: 'Reglas extra',
      rule: ({ label, about }) => `${label}: ${about.charAt(0).toLowerCase()}${about.slice(1)}.`,
    },
    together: {
      title: 'En grupo',
      paragraphs: [
        'Abre una sala: pueden entrar hasta 100 personas, por teléfono o con ssh. En una carrera, todo el grupo juega a Adivina con la misma palabra. Descubrirla da un punto, y otro por cada intento que sobre.',
      ],
    },
    spelling: {
      title: 'Ortografía',
      paragraphs: [
        'En Práctica, lee o escucha la pregunta y escribe la palabra entera. Si fallas, la palabra vuelve hasta que la aciertes, y también otro día. En un examen, cada palabra sale una vez y hay nota.',
      ],
    },
    words: {
      title: 'Palabras',
      paragraphs: [
        'En Palabras, elige un idioma, escribe una lista o abre un archivo: una lista, una hoja de cálculo, un documento o un mazo de Anki.',
        'Solo se ocultan las letras. Una letra sin tilde descubre también la que lleva tilde, salvo que en ese idioma sean letras distintas, como la N y la Ñ.',
      ],
    },
  },
} satisfies Messages['help'];
