import type * as english from '../../en/problems/word-files.ts';
import { number } from '../format.ts';
import { causeText } from './storage.ts';

type Names = { names: readonly string[]; others: number };

const AS_CSV = 'Guarda o exporta su contenido como .xlsx o CSV, y usa ese archivo.';
const AS_TEXT = 'Guárdalo o expórtalo como .docx o texto sin formato (.txt), y usa ese archivo.';
const COPY_OUT = 'Copia sus palabras en un archivo de texto, una en cada línea.';
const UNPACK = 'Descomprímelo y usa el archivo de palabras que contiene.';
const SAVE_KVTML = 'Guárdalo otra vez desde Parley o KHangMan, o pon sus palabras en un archivo de texto.';
const ONE_PER_LINE = 'Pon una palabra o una frase en cada línea.';
const AS_ARRAY = 'Escribe las palabras como una lista, así: ["pino", "río"].';
const SHORTER = 'Usa una lista más corta.';

const COUNTED = {
  lines: 'líneas',
  rows: 'filas',
  words: 'palabras',
  values: 'valores',
  cellsInLine: 'celdas en una línea',
  charactersInLine: 'caracteres en una línea',
  bareWords: 'palabras sin comillas',
  keys: 'claves',
  paragraphs: 'párrafos',
  entries: 'entradas',
  tables: 'tablas',
  characters: 'caracteres',
};

function quoted({ names, others }: Names): string {
  return names.map((name) => `«${name}»`).join(', ') + (others > 0 ? ` y ${others} más` : '');
}

function columnNumbers(columns: number): string {
  return columns > 1 ? `un número del 1 al ${columns}` : 'el número 1';
}

export const wordFileProblems = {
  fileNotFound: ({ file }) =>
    `No se encuentra ${file}: ese archivo no existe. Revisa el nombre y la carpeta.`,
  fileUnreadable: ({ file, cause }) =>
    `No se puede leer ${file}: ${causeText(cause)}. Revisa el archivo, o elige otro.`,
  fileIsFolder: ({ file }) => `${file} es una carpeta. Elige un archivo de palabras dentro de ella.`,
  fileNotOrdinary: ({ file }) => `${file} no es un archivo normal. Elige uno guardado.`,
  fileEmpty: ({ file }) => `${file} está vacío. ${ONE_PER_LINE}`,
  fileHasNoWords: ({ file }) => `${file} no tiene palabras. ${ONE_PER_LINE}`,
  fileHasNoShortWords: ({ file, most }) =>
    `${file} no tiene palabras de ${most} caracteres o menos. ${ONE_PER_LINE}`,

  fileTooLarge: ({ file, megabytes }) => `${file} ocupa más de ${megabytes} MB. ${SHORTER}`,
  deckTooLarge: ({ file, megabytes }) =>
    `${file} ocupa más de ${megabytes} MB. En Anki, expórtalo sin archivos multimedia.`,
  fileHasTooMany: ({ file, most, things }) =>
    `${file} tiene más de ${number(most)} ${COUNTED[things]}. ${SHORTER}`,
  yamlTooLong: ({ file, most }) =>
    `${file} es un YAML de más de ${most / 1000} kB. Guárdalo como JSON o CSV, o usa una lista más corta.`,
  fileTooDeep: ({ file, most }) =>
    `${file} tiene más de ${most} niveles anidados. Pon sus palabras en una lista simple.`,
  archiveTooLarge: ({ file, most }) =>
    `${file} ocupa más de ${most / 2 ** 20} MB al descomprimirlo. ${SHORTER}`,
  noMemoryForDeck: ({ file }) =>
    `${file} es un mazo de Anki, y no hay memoria suficiente para abrirlo. Expórtalo como «Notas en texto plano».`,

  unknownEncoding: ({ file, encoding }) =>
    `${file} no se puede leer con la codificación «${encoding}». Prueba utf-8, utf-16le, windows-1252, koi8-r o shift_jis.`,
  sameColumnTwice: ({ file }) =>
    `${file} no puede tener las palabras y las pistas en la misma columna. Elige otra, o ninguna (none).`,
  noSuchColumn: (facts) =>
    `${facts.file} no tiene la columna «${facts.name}». Sus columnas son ${quoted(facts)}; o usa ${columnNumbers(facts.columns)}.`,
  noColumnNames: ({ file, name, columns }) =>
    `${file} no tiene la columna «${name}». No tiene encabezado: usa ${columnNumbers(columns)}.`,
  noSuchSection: (facts) =>
    `${facts.file} no tiene la sección «${facts.name}». Sus secciones son ${quoted(facts)}.`,
  noSections: ({ file, name }) => `${file} no tiene la sección «${name}», ni ninguna otra.`,

  invalidJson: ({ file, line }) =>
    `${file} no es JSON válido cerca de la línea ${line}: revisa las comillas, las comas y los corchetes. ${AS_ARRAY}`,
  invalidYaml: ({ file, line }) =>
    `${file} no es YAML válido cerca de la línea ${line}: revisa la sangría, y pon entre comillas el texto que lleve dos puntos.`,
  badYamlAlias: ({ file }) =>
    `${file} es un YAML con un alias desconocido o usado demasiadas veces. Escribe sus palabras sin alias.`,
  dataHasNoList: ({ file }) => `${file} no es una lista de palabras. ${AS_ARRAY}`,
  programHasNoList: ({ file }) =>
    `${file} es un programa sin ninguna lista de palabras. Escribe una, así: palabras = ["pino", "río"].`,
  unclosedBracket: ({ file, line }) =>
    `${file} tiene un corchete sin cerrar en la línea ${line}: revisa las comillas y los corchetes.`,
  kvtmlHasEntities: ({ file }) => `${file} es un archivo KVTML con entidades propias. ${SAVE_KVTML}`,
  kvtmlDamaged: ({ file, line }) =>
    `${file} es un archivo KVTML dañado cerca de la línea ${line}. ${SAVE_KVTML}`,
  documentDamaged: ({ file }) =>
    `${file} está dañado. Ábrelo y guárdalo otra vez, o guárdalo como texto sin formato o CSV.`,

  isOldExcel: ({ file }) => `${file} es un libro de Excel antiguo, dañado o con contraseña. ${AS_CSV}`,
  isOldWord: ({ file }) => `${file} es un documento de Word antiguo, dañado o con contraseña. ${AS_TEXT}`,
  isSlides: ({ file }) => `${file} es una presentación de diapositivas. ${COPY_OUT}`,
  isUnreadableOds: ({ file }) =>
    `${file} es una hoja de cálculo OpenDocument plana, dañada o con contraseña. ${AS_CSV}`,
  isUnreadableOdt: ({ file }) =>
    `${file} es un texto OpenDocument plano, dañado o con contraseña. ${AS_TEXT}`,
  isAppleNumbers: ({ file }) => `${file} es una hoja de cálculo de Numbers. ${AS_CSV}`,
  isApplePages: ({ file }) => `${file} es un documento de Pages. ${AS_TEXT}`,
  isPartOfDeck: ({ file }) =>
    `${file} no es un mazo de Anki completo. En Anki, expórtalo como .apkg o «Notas en texto plano».`,
  isEbook: ({ file }) => `${file} es un libro electrónico. ${COPY_OUT}`,
  isPicture: ({ file }) =>
    `${file} es una imagen. Escribe sus palabras en un archivo de texto, una en cada línea.`,
  isPdf: ({ file }) => `${file} es un archivo PDF. ${COPY_OUT}`,
  isZip: ({ file }) => `${file} es un archivo ZIP. ${UNPACK}`,
  isGzip: ({ file }) => `${file} es un archivo comprimido (gzip). ${UNPACK}`,
  isArchive: ({ file }) => `${file} es un archivo comprimido. ${UNPACK}`,
  isDatabase: ({ file }) => `${file} es una base de datos. ${AS_CSV}`,
  isRtf: ({ file }) =>
    `${file} es un archivo de texto enriquecido (RTF). ${AS_TEXT} En TextEdit, elige Formato > Convertir a texto sin formato.`,
  isPostScript: ({ file }) => `${file} es un archivo PostScript. ${COPY_OUT}`,
  isWebPage: ({ file }) => `${file} es una página web (HTML). ${COPY_OUT}`,
  isOtherXml: ({ file }) => `${file} es un archivo XML, pero no de KHangMan. ${COPY_OUT}`,
  isNotText: ({ file }) =>
    `${file} no es un archivo de texto. Guarda sus palabras como texto sin formato (.txt) o CSV, o indica su --encoding.`,
} satisfies typeof english.wordFileProblems;
