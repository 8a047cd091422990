import type { Messages } from '../catalog.ts';
import { number, plural, words } from './format.ts';

type Examples = Parameters<Messages['wordFiles']['notes']['notation']>[0];

/** Says what may be wrong with some entries, quotes the first few with how they were read, and counts the rest. */
function doubt(one: string, many: string): (facts: Examples) => string {
  return ({ examples, others }) => {
    const each = examples.map(({ cell, forms, line }) => {
      const reading =
        forms.join() === cell ? 'am Stück' : `als ${forms.map((form) => `„${form}“`).join(' oder ')}`;
      return `„${cell}“${line ? ` (Zeile ${line})` : ''} wurde ${reading} gelesen`;
    });
    const rest = others > 0 ? ` und ${number(others)} mehr` : '';
    return `${plural(examples.length + others, `Eintrag ${one}`, `Einträge ${many}`)}: ${each.join(', ')}${rest}`;
  };
}

export const wordFiles = {
  notes: {
    encoding: ({ encoding }) => `Der Text ist vermutlich in ${encoding} kodiert`,
    hunspell: 'Als Hunspell-Wörterbuch gelesen, ohne Wortzahl und Flags',
    language: 'Die Sprache der Datei ist unbekannt',
    settings: 'Einstellungen am Anfang ausgelassen',
    comment: 'Kommentar ausgelassen',
    fence: 'Rand eines Codeblocks ausgelassen',
    quotes: 'Text in Anführungszeichen als Zellen gelesen',
    formatting: 'Formatierung entfernt',
    hiddenSheet: 'Ausgeblendetes Blatt ausgelassen',
    hiddenRow: 'Ausgeblendete Zeile mitgelesen',
    picture: 'Karte ausgelassen, die Teile eines Bildes verdeckt',
    notText: 'Eintrag ausgelassen, der kein Wort ist',
    keys: 'Schlüssel des Objekts als Wörter und Werte als Hinweise gelesen',
    arrays: 'Wörter aus den Arrays im Objekt genommen',
    everyList: 'Alle Listen im Programm gelesen',

    title: 'Titel ausgelassen',
    heading: 'Überschrift ausgelassen',
    marker: 'Nummer oder Aufzählungszeichen entfernt',
    unlisted: 'Zeile ausgelassen, die nicht zur Liste gehört',
    fillIn: 'Zeile zum Ausfüllen ausgelassen',
    total: 'Summe ausgelassen',
    sentence: 'Satz zwischen den Wörtern ausgelassen',
    besideTable: 'Absatz neben einer Tabelle ausgelassen',
    prose: 'Zeilen mit mehreren Wörtern als Wendungen gelesen',
    split: 'Zeile in einzelne Wörter geteilt',
    phrase: 'Die einzige Zeile als eine Wendung gelesen; einzelne Wörter brauchen je eine Zeile',
    alternate: 'Jede zweite Zeile als Hinweis zur Zeile darüber gelesen',
    runTogether: 'Zeile an den Semikolons in Wörter mit Hinweisen geteilt',
    listsAsClues: 'Listen als Hinweise gelesen',
    restOfClue: 'Zeile an den Hinweis darüber angehängt',
    cellLines: 'Zeilen einer Zelle verbunden',

    aboveTable: 'Zeile über der Tabelle ausgelassen',
    header: 'Vermutliche Kopfzeile ausgelassen',
    loneHeader: 'Vermutliche Kopfzeile ausgelassen',
    otherHeader: 'Weitere Kopfzeile ausgelassen',
    topics: 'Zeile ausgelassen, die wohl die Wörter beschreibt',
    pair: ({ wordColumn, clueColumn }) =>
      `Spalte ${wordColumn} als Wörter und Spalte ${clueColumn} als Hinweise gelesen`,
    column: ({ wordColumn }) => `Spalte ${wordColumn} einer Tabelle als Wörter gelesen`,
    everyColumn: 'Alle Spalten als Wörter gelesen',
    sideBySide: 'Listen gelesen, die nebeneinanderstehen',
    otherColumns: 'Übrige Spalten ausgelassen',
    longRow: 'Rest einer langen Zeile als Teil des Hinweises gelesen',
    unevenRow: 'Zeile mit mehr Zellen als die Kopfzeile gelesen',
    noWord: 'Zeile ohne Wort ausgelassen',
    secondForm: 'Wort aus der nächsten Spalte genommen, weil seine Zelle leer ist',
    lacksColumn: 'Tabellen ohne die gewählte Wortspalte ausgelassen',
    spare: 'Abschnitt ausgelassen, der wohl keine Wörter enthält',
    unlike: 'Abschnitt gelesen, der anders aussieht und vielleicht keine Wörter enthält',

    remark: 'Anmerkung neben einem Wort entfernt',
    forms: 'Formen eines Wortes als eigene Wörter gelesen',
    address: 'Adresse oder Dateinamen ausgelassen',
    longClue: ({ most }) => `Hinweis mit mehr als ${most} Zeichen gekürzt`,
    tooLong: ({ most }) => `Eintrag mit mehr als ${most} Zeichen ausgelassen`,
    noLetter: 'Eintrag ohne Buchstaben ausgelassen',
    damaged: 'Eintrag mit einem unlesbaren Zeichen ausgelassen',
    notation: doubt('enthält vielleicht mehr als ein Wort', 'enthalten vielleicht mehr als ein Wort'),
    cutOnGuess: doubt(
      'wurde vielleicht falsch geteilt oder verbunden',
      'wurden vielleicht falsch geteilt oder verbunden',
    ),
    unlikeRest: doubt('passt vielleicht nicht zum Rest', 'passen vielleicht nicht zum Rest'),
    duplicates: ({ entries }) =>
      `${plural(entries, 'Eintrag wiederholt', 'Einträge wiederholen')} ein früheres Wort`,
  },
  cures: {
    encoding: 'sehen Buchstaben falsch aus, gib --language oder --encoding an oder speichere als UTF-8',
    comment: 'ist es ein Wort, setz es in gerade Anführungszeichen',
    hiddenRow: 'lösche sie, wenn sie nicht dazugehört',
    everyList: 'wähle mit --section aus',
    heading: 'ist es ein Wort, schreib es wie die anderen',
    unlisted: 'gehört sie dazu, gib ihr eine Nummer oder ein Aufzählungszeichen',
    sentence: 'wähle einen Abschnitt mit --section oder setz ein # davor',
    besideTable: 'enthält er Wörter, schreib sie in die Tabelle',
    prose: 'schreib ein Wort pro Zeile oder wähle mit --section aus',
    split: 'ist es Text oder eine Wendung, schreib ein Wort pro Zeile',
    listsAsClues: 'sind es die Wörter, gib jeder Liste eine Überschrift für --section',
    restOfClue: 'ist es ein Wort, gib ihm einen Hinweis',
    header: 'ihre Namen sind unbekannt, prüfe also --word-column und --clue-column',
    loneHeader: 'ist es ein Wort, setz eine Zeile mit „Wort“ darüber',
    topics: 'enthält sie Wörter, nimm --word-column',
    pair: 'wähle andere mit --word-column und --clue-column',
    column: 'wähle eine andere mit --word-column',
    everyColumn: 'eine einzelne wählst du mit --word-column',
    sideBySide: 'eine einzelne wählst du mit --word-column',
    unevenRow: 'setz Zellen mit Trennzeichen in Anführungszeichen',
    noWord: 'steht es in einer anderen Spalte, verschieb es oder nimm --word-column',
    secondForm: 'ist es kein Wort, lösche die Zeile',
    spare: 'wähle ihn mit --section',
    unlike: 'wähle mit --section aus',
    address: 'wähle die Wörter mit --word-column',
    tooLong: 'schreib ein Wort pro Zeile oder nimm --word-column',
    damaged: 'gib --encoding an oder schreib ihn neu',
    notation: 'schreib nur das Wort und Anmerkungen in den Hinweis',
    cutOnGuess: 'schreib jede Antwort aus, mit | dazwischen',
    unlikeRest: 'schreib einen Eintrag pro Zeile, als „Wort - Hinweis“, und setz vor andere Zeilen ein #',
  },
  atLine: (note, line) => `Zeile ${line}: ${note}`,
  withCount: (note, count) => `${note} (${number(count)}-mal)`,
  withLines: (note, count, lines, hasMore) =>
    `${note} (${number(count)}-mal: Zeilen ${lines.join(', ')}${hasMore ? ' und weitere' : ''})`,
  withCure: (note, cure) => `${note}; ${cure}`,

  words,
  wordsWithClues: (count) => `${words(count)}, mit ${count === 1 ? 'Hinweis' : 'Hinweisen'}`,
  wordsWithSomeClues: (count, clues) => `${words(count)}, ${number(clues)} mit Hinweis`,
  sections: (names) => `Abschnitte für --section: ${names.join(', ')}`,

  encodings: {
    'windows-1252': 'Westeuropäisch',
    macintosh: 'Westeuropäisch, alter Mac',
    'windows-1250': 'Mitteleuropäisch',
    'windows-1251': 'Kyrillisch',
    'koi8-r': 'Kyrillisch, KOI8',
    'windows-1253': 'Griechisch',
    'windows-1254': 'Türkisch',
    'windows-1255': 'Hebräisch',
    'windows-1256': 'Arabisch',
    'windows-1257': 'Baltisch',
    shift_jis: 'Japanisch',
    gb18030: 'Chinesisch, Kurzzeichen',
    big5: 'Chinesisch, Langzeichen',
    'euc-kr': 'Koreanisch',
  },
} satisfies Messages['wordFiles'];
