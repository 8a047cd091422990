import type { Messages } from '../catalog.ts';
import { number, plural } from './format.ts';

type Example = { cell: string; forms: readonly string[]; line: number };
type Examples = { examples: readonly Example[]; others: number };

function entriesMay({ examples, others }: Examples): string {
  return plural(examples.length + others, 'entrada puede', 'entradas pueden');
}

function quoted({ examples, others }: Examples): string {
  const each = examples.map(({ cell, forms, line }) => {
    const reading = forms.join() === cell ? 'entera' : `como ${forms.map((form) => `«${form}»`).join(' o ')}`;
    return `«${cell}»${line ? ` (línea ${line})` : ''} se leyó ${reading}`;
  });
  return each.join(', ') + (others > 0 ? ` y ${number(others)} más` : '');
}

export const wordFiles = {
  notes: {
    encoding: ({ encoding }) => `El texto parece estar en ${encoding}`,
    hunspell: 'Se leyó como diccionario Hunspell, sin su recuento ni sus marcas',
    language: 'No se reconoció el idioma del archivo',
    settings: 'Se omitieron los ajustes del principio',
    comment: 'Se omitió un comentario',
    fence: 'Se omitió una marca de bloque de código',
    quotes: 'Se leyó como celdas el texto entre comillas',
    formatting: 'Se quitó el formato',
    hiddenSheet: 'Se omitió una hoja oculta',
    hiddenRow: 'Se leyó una fila oculta',
    picture: 'Se omitió una tarjeta que tapa partes de una imagen',
    notText: 'Se omitió un elemento que no es una palabra',
    keys: 'Se leyeron las claves del objeto como palabras, y sus valores como pistas',
    arrays: 'Se tomaron las palabras de las listas del objeto',
    everyList: 'Se leyeron todas las listas del programa',

    title: 'Se omitió el título',
    heading: 'Se omitió un subtítulo',
    marker: 'Se quitó un número o una viñeta de lista',
    unlisted: 'Se omitió una línea que no es parte de la lista',
    fillIn: 'Se omitió una línea para rellenar',
    total: 'Se omitió un total',
    sentence: 'Se omitió una oración entre las palabras',
    besideTable: 'Se omitió un párrafo junto a una tabla',
    prose: 'Se leyeron como frases las líneas de varias palabras',
    split: 'Se dividió una línea en palabras sueltas',
    phrase: 'Se leyó la única línea como una frase; si son palabras sueltas, pon una en cada línea',
    alternate: 'Se leyó una de cada dos líneas como pista de la anterior',
    runTogether: 'Se cortó la línea en cada punto y coma, para sacar palabras con pistas',
    listsAsClues: 'Se leyeron las listas como pistas',
    restOfClue: 'Se unió una línea a la pista de arriba',
    cellLines: 'Se unieron las líneas de una celda',

    aboveTable: 'Se omitió una línea encima de la tabla',
    header: 'Se omitió lo que parece un encabezado',
    loneHeader: 'Se omitió lo que parece un encabezado',
    otherHeader: 'Se omitió otra fila de encabezados',
    topics: 'Se omitió una fila que parece describir las palabras',
    pair: ({ wordColumn, clueColumn }) =>
      `Se leyó la columna ${wordColumn} como palabras y la ${clueColumn} como sus pistas`,
    column: ({ wordColumn }) => `Se leyó como palabras la columna ${wordColumn} de una tabla`,
    everyColumn: 'Se leyeron todas las columnas como palabras',
    sideBySide: 'Se leyeron las listas que están una junto a otra',
    otherColumns: 'Se omitieron las demás columnas',
    longRow: 'Se leyó el resto de una fila larga como parte de su pista',
    unevenRow: 'Se leyó una fila con más celdas que el encabezado',
    noWord: 'Se omitió una fila sin palabra',
    secondForm: 'Se tomó una palabra de la columna siguiente, porque su celda está vacía',
    lacksColumn: 'Se omitieron las tablas sin la columna de palabras elegida',
    spare: 'Se omitió una parte que no parece tener palabras',
    unlike: 'Se leyó una parte distinta de las demás, que quizá no tenga palabras',

    remark: 'Se quitó una aclaración junto a una palabra',
    forms: 'Se leyeron las formas de una palabra como palabras aparte',
    address: 'Se omitió una dirección o un nombre de archivo',
    longClue: ({ most }) => `Se acortó una pista de más de ${most} caracteres`,
    tooLong: ({ most }) => `Se omitió una entrada de más de ${most} caracteres`,
    noLetter: 'Se omitió una entrada sin letras',
    damaged: 'Se omitió una entrada con un carácter ilegible',
    notation: (facts) => `${entriesMay(facts)} tener algo más que una palabra: ${quoted(facts)}`,
    cutOnGuess: (facts) => `${entriesMay(facts)} haberse cortado o unido mal: ${quoted(facts)}`,
    unlikeRest: (facts) => `${entriesMay(facts)} no encajar con el resto: ${quoted(facts)}`,
    duplicates: ({ entries }) =>
      `${plural(entries, 'entrada repite', 'entradas repiten')} una palabra anterior`,
  },
  cures: {
    encoding: 'si las letras se ven mal, indica --language o --encoding, o guárdalo como UTF-8',
    comment: 'si es una palabra, ponla entre comillas rectas',
    hiddenRow: 'bórrala si no la quieres',
    everyList: 'elige entre ellas con --section',
    heading: 'si es una palabra, escríbela como las demás',
    unlisted: 'si lo es, ponle un número o una viñeta',
    sentence: 'elige una parte con --section, o empieza la oración con #',
    besideTable: 'si tiene palabras, ponlas en la tabla',
    prose: 'pon una palabra en cada línea, o elige con --section',
    split: 'si es un texto o una frase, pon una palabra en cada línea',
    listsAsClues: 'si son las palabras, pon cada lista bajo un título, para --section',
    restOfClue: 'si es una palabra, ponle una pista',
    header: 'sus nombres no se conocen, así que revisa --word-column y --clue-column',
    loneHeader: 'si es una palabra, pon encima una fila que diga Palabra',
    topics: 'si tiene palabras, usa --word-column',
    pair: 'elige otras con --word-column y --clue-column',
    column: 'elige otra con --word-column',
    everyColumn: 'para jugar solo una, elígela con --word-column',
    sideBySide: 'para jugar solo una, elígela con --word-column',
    unevenRow: 'pon entre comillas cada celda que tenga un separador',
    noWord: 'si está en otra columna, muévela o usa --word-column',
    secondForm: 'si no es una palabra, borra su fila',
    spare: 'elígela con --section',
    unlike: 'elige con --section',
    address: 'elige las palabras con --word-column',
    tooLong: 'pon una palabra en cada línea, o usa --word-column',
    damaged: 'indica --encoding, o escríbela otra vez',
    notation: 'escribe solo la palabra, y pon las aclaraciones en su pista',
    cutOnGuess: 'escribe cada respuesta entera, con | entre una y otra',
    unlikeRest: 'escribe una entrada por línea, como «palabra - pista», y empieza las demás líneas con #',
  },
  atLine: (note, line) => `Línea ${line}: ${note.charAt(0).toLowerCase()}${note.slice(1)}`,
  withCount: (note, count) => `${note} (${count} en total)`,
  withLines: (note, count, lines, hasMore) =>
    `${note} (${count} en total: líneas ${lines.join(', ')}${hasMore ? ' y otras' : ''})`,
  withCure: (note, cure) => `${note}; ${cure}`,

  words: (words) => plural(words, 'palabra'),
  wordsWithClues: (words) => `${plural(words, 'palabra')}, con pista`,
  wordsWithSomeClues: (words, clues) => `${plural(words, 'palabra')}, ${number(clues)} con pista`,
  sections: (names) => `Secciones, para --section: ${names.join(', ')}`,

  encodings: {
    'windows-1252': 'Europa occidental',
    macintosh: 'Europa occidental, Mac antiguo',
    'windows-1250': 'Europa central',
    'windows-1251': 'Cirílico',
    'koi8-r': 'Cirílico, KOI8',
    'windows-1253': 'Griego',
    'windows-1254': 'Turco',
    'windows-1255': 'Hebreo',
    'windows-1256': 'Árabe',
    'windows-1257': 'Báltico',
    shift_jis: 'Japonés',
    gb18030: 'Chino simplificado',
    big5: 'Chino tradicional',
    'euc-kr': 'Coreano',
  },
} satisfies Messages['wordFiles'];
