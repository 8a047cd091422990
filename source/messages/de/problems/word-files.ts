import type * as English from '../../en/problems/word-files.ts';
import { number } from '../format.ts';
import { causeText } from './storage.ts';

const AS_CSV = 'Speichere den Inhalt als .xlsx oder CSV und nimm diese Datei.';
const AS_TEXT = 'Speichere den Inhalt als .docx oder reinen Text (.txt) und nimm diese Datei.';
const COPY_OUT = 'Kopiere die Wörter in eine Textdatei, eins pro Zeile.';
const UNPACK = 'Entpacke es und nimm die Wörterdatei darin.';
const SAVE_KVTML = 'Speichere sie neu mit Parley oder KHangMan, oder schreib die Wörter in eine Textdatei.';
const ONE_PER_LINE = 'Schreib in jede Zeile ein Wort oder eine Wendung.';
const AS_ARRAY = 'Schreib die Wörter als Array, etwa ["Ahorn", "Fluss"].';
const SHORTER = 'Nimm eine kürzere Liste.';
const UNREADABLE = 'beschädigt oder mit einem Passwort geschützt';

const COUNTED = {
  lines: 'Zeilen',
  rows: 'Tabellenzeilen',
  words: 'Wörter',
  values: 'Werte',
  cellsInLine: 'Zellen in einer Zeile',
  charactersInLine: 'Zeichen in einer Zeile',
  bareWords: 'Wörter ohne Anführungszeichen',
  keys: 'Schlüssel',
  paragraphs: 'Absätze',
  entries: 'Einträge',
  tables: 'Tabellen',
  characters: 'Zeichen',
};

function quoted({ names, others }: { names: readonly string[]; others: number }): string {
  return names.map((name) => `„${name}“`).join(', ') + (others > 0 ? ` und ${number(others)} mehr` : '');
}

function columnNumbers(columns: number): string {
  return columns > 1 ? `eine Nummer von 1 bis ${columns}` : 'die Nummer 1';
}

export const wordFileProblems = {
  fileNotFound: ({ file }) => `Die Datei ${file} gibt es nicht. Prüfe den Namen und den Ordner.`,
  fileUnreadable: ({ file, cause }) =>
    `${file} ist nicht lesbar: ${causeText(cause)}. Prüfe die Datei oder wähle eine andere.`,
  fileIsFolder: ({ file }) => `${file} ist ein Ordner. Wähle eine Wörterdatei darin.`,
  fileNotOrdinary: ({ file }) => `${file} ist keine normale Datei. Wähle eine gespeicherte.`,
  fileEmpty: ({ file }) => `${file} ist leer. ${ONE_PER_LINE}`,
  fileHasNoWords: ({ file }) => `${file} enthält keine Wörter. ${ONE_PER_LINE}`,
  fileHasNoShortWords: ({ file, most }) =>
    `${file} enthält keine Wörter mit höchstens ${most} Zeichen. ${ONE_PER_LINE}`,

  fileTooLarge: ({ file, megabytes }) => `${file} ist größer als ${megabytes} MB. ${SHORTER}`,
  deckTooLarge: ({ file, megabytes }) =>
    `${file} ist größer als ${megabytes} MB. Exportiere den Stapel in Anki ohne Medien.`,
  fileHasTooMany: ({ file, most, things }) =>
    `${file} hat mehr als ${number(most)} ${COUNTED[things]}. ${SHORTER}`,
  yamlTooLong: ({ file, most }) =>
    `${file} ist YAML mit mehr als ${most / 1000} kB. Speichere es als JSON oder CSV, oder nimm eine kürzere Liste.`,
  fileTooDeep: ({ file, most }) =>
    `${file} ist tiefer als ${most} Ebenen verschachtelt. Schreib die Wörter in eine einfache Liste.`,
  archiveTooLarge: ({ file, most }) => `${file} ist entpackt größer als ${most / 2 ** 20} MB. ${SHORTER}`,
  noMemoryForDeck: ({ file }) =>
    `${file} ist ein Anki-Stapel, für den der Arbeitsspeicher nicht reicht. Exportiere die Notizen als Text (.txt).`,

  unknownEncoding: ({ file, encoding }) =>
    `${file} lässt sich nicht in der Kodierung „${encoding}“ lesen. Probier utf-8, utf-16le, windows-1252, koi8-r oder shift_jis.`,
  sameColumnTwice: ({ file }) =>
    `In ${file} können Wörter und Hinweise nicht aus derselben Spalte kommen. Wähle eine andere oder none.`,
  noSuchColumn: (facts) =>
    `${facts.file} hat keine Spalte „${facts.name}“. Es gibt ${quoted(facts)}. Oder nimm ${columnNumbers(facts.columns)}.`,
  noColumnNames: ({ file, name, columns }) =>
    `${file} hat keine Spalte „${name}“ und keine Kopfzeile. Nimm ${columnNumbers(columns)}.`,
  noSuchSection: (facts) => `${facts.file} hat keinen Abschnitt „${facts.name}“. Es gibt ${quoted(facts)}.`,
  noSections: ({ file, name }) => `${file} hat keinen Abschnitt „${name}“ und auch sonst keinen.`,

  invalidJson: ({ file, line }) =>
    `${file} ist bei Zeile ${line} kein gültiges JSON. Prüfe Anführungszeichen, Kommas und Klammern. ${AS_ARRAY}`,
  invalidYaml: ({ file, line }) =>
    `${file} ist bei Zeile ${line} kein gültiges YAML. Prüfe die Einrückung und setz Text mit Doppelpunkt in Anführungszeichen.`,
  badYamlAlias: ({ file }) =>
    `${file} ist YAML mit einem Alias, der unbekannt ist oder zu oft vorkommt. Schreib die Wörter aus.`,
  dataHasNoList: ({ file }) => `${file} ist keine Wörterliste. ${AS_ARRAY}`,
  programHasNoList: ({ file }) =>
    `${file} ist ein Programm ohne Wörterliste. Schreib eine hinein, etwa words = ["Ahorn", "Fluss"].`,
  unclosedBracket: ({ file, line }) =>
    `In ${file} wird eine Klammer aus Zeile ${line} nie geschlossen. Prüfe Anführungszeichen und Klammern.`,
  kvtmlHasEntities: ({ file }) => `${file} ist eine KVTML-Datei mit eigenen Entitäten. ${SAVE_KVTML}`,
  kvtmlDamaged: ({ file, line }) =>
    `${file} ist eine KVTML-Datei, die bei Zeile ${line} beschädigt ist. ${SAVE_KVTML}`,
  documentDamaged: ({ file }) =>
    `${file} ist beschädigt. Öffne die Datei und speichere sie neu, notfalls als Text oder CSV.`,

  isOldExcel: ({ file }) => `Die Excel-Datei ${file} ist alt, ${UNREADABLE}. ${AS_CSV}`,
  isOldWord: ({ file }) => `Das Word-Dokument ${file} ist alt, ${UNREADABLE}. ${AS_TEXT}`,
  isSlides: ({ file }) => `${file} ist eine Präsentation. ${COPY_OUT}`,
  isUnreadableOds: ({ file }) => `Die OpenDocument-Tabelle ${file} ist Flat XML, ${UNREADABLE}. ${AS_CSV}`,
  isUnreadableOdt: ({ file }) => `Der OpenDocument-Text ${file} ist Flat XML, ${UNREADABLE}. ${AS_TEXT}`,
  isAppleNumbers: ({ file }) => `${file} ist eine Numbers-Tabelle. ${AS_CSV}`,
  isApplePages: ({ file }) => `${file} ist ein Pages-Dokument. ${AS_TEXT}`,
  isPartOfDeck: ({ file }) =>
    `${file} ist kein ganzer Anki-Stapel. Exportiere ihn in Anki als .apkg oder die Notizen als Text (.txt).`,
  isEbook: ({ file }) => `${file} ist ein E-Book. ${COPY_OUT}`,
  isPicture: ({ file }) => `${file} ist ein Bild. Schreib die Wörter in eine Textdatei, eins pro Zeile.`,
  isPdf: ({ file }) => `${file} ist eine PDF-Datei. ${COPY_OUT}`,
  isZip: ({ file }) => `${file} ist ein ZIP-Archiv. ${UNPACK}`,
  isGzip: ({ file }) => `${file} ist ein gzip-Archiv. ${UNPACK}`,
  isArchive: ({ file }) => `${file} ist ein gepacktes Archiv. ${UNPACK}`,
  isDatabase: ({ file }) => `${file} ist eine Datenbank. ${AS_CSV}`,
  isRtf: ({ file }) =>
    `${file} ist eine RTF-Datei. ${AS_TEXT} In TextEdit: Format > In reinen Text umwandeln.`,
  isPostScript: ({ file }) => `${file} ist eine PostScript-Datei. ${COPY_OUT}`,
  isWebPage: ({ file }) => `${file} ist eine Webseite (HTML). ${COPY_OUT}`,
  isOtherXml: ({ file }) => `${file} ist eine XML-Datei, aber keine von KHangMan. ${COPY_OUT}`,
  isNotText: ({ file }) =>
    `${file} ist keine Textdatei. Speichere die Wörter als Text (.txt) oder CSV, oder gib --encoding an.`,
} satisfies typeof English.wordFileProblems;
