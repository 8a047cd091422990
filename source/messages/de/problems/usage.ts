import type * as English from '../../en/problems/usage.ts';
import { day } from '../format.ts';

const SEE_HELP = 'Alle Optionen zeigt wordguess-tui --help.';
const NAME_A_LIST = 'Gib eine Wörterdatei an oder mit --pack ein Thema.';

function leaveOut({ flag = 'die Datei' }: { flag?: string }): string {
  return `Lass ${flag} weg.`;
}

const choices = (names: readonly string[]): string => `Zur Wahl stehen: ${names.join(', ')}.`;

export const usageProblems = {
  fault: ({ cause }) => `Etwas ging schief: ${cause}.`,
  faultOnGuestScreen: () => 'Auf deinem Bildschirm ging etwas schief. Verbinde dich noch einmal.',

  notALocale: ({ text, names }) => `In der Sprache „${text}“ gibt es das Spiel nicht. ${choices(names)}`,
  unknownCommand: ({ text, names }) => `Unbekannter Befehl „${text}“. ${choices(names)} Mehr zeigt --help.`,
  fileWithoutCommand: ({ text }) =>
    `Unbekannter Befehl „${text}“. Um eine Datei zu spielen, schreib duel oder solo davor.`,
  takesOneArgument: ({ command }) =>
    `Zu viele Argumente: ${command} nimmt nur eins. Hat es Leerzeichen, setz es in Anführungszeichen.`,
  takesNoArgument: ({ command }) => `Zu viele Argumente: ${command} nimmt keins.`,
  emptyArgument: ({ command }) => `Das Argument für ${command} ist leer. Füll es aus oder lass es weg.`,
  unknownFlag: ({ flag }) => `Unbekannte Option „${flag}“. ${SEE_HELP}`,
  flagNeedsValue: ({ flag }) => `${flag} braucht einen Wert. ${SEE_HELP}`,
  flagTakesNoValue: ({ flag, text }) => `${flag} nimmt keinen Wert. Lass „${text}“ weg.`,
  flagRepeated: ({ flag }) => `${flag} steht mehrmals da. Gib es nur einmal an.`,
  flagDoesNotApply: ({ flag, command, commands }) =>
    `${flag} gilt nicht für ${command ?? 'das Menü'}, nur für: ${commands.join(', ')}.`,

  notRounds: ({ text }) => `„${text}“ ist keine Anzahl von Runden. Gib eine ganze Zahl ab 1 an.`,
  notNewWords: ({ text }) => `„${text}“ ist keine Anzahl neuer Wörter. Gib eine ganze Zahl ab 0 an.`,
  notAPort: ({ text, flag }) => `„${text}“ ist kein Port. Gib bei ${flag} eine Zahl von 0 bis 65535 an.`,
  notSeats: ({ text, most }) =>
    `„${text}“ geht nicht als Anzahl der Plätze. Gib bei --seats eine Zahl von 2 bis ${most} an.`,
  notALanguage: ({ text }) => `„${text}“ ist kein bekanntes Sprachkürzel. Nimm eins wie de, es oder tr.`,
  notAClass: ({ text, most }) =>
    `„${text}“ geht nicht als Name einer Klasse. Nimm bis zu ${most} Zeichen ohne runde Klammern, etwa 4b.`,
  notAPack: ({ text, names }) => `„${text}“ ist kein Thema. ${choices(names)}`,
  notALevel: ({ text, names }) => `„${text}“ ist keine Stufe des Computers. ${choices(names)}`,
  notAHostedGame: ({ text, names }) => `„${text}“ ist kein Spiel für einen Raum. ${choices(names)}`,

  fileAndPack: () => '--pack wählt Wörter des Spiels. Gib eine Datei oder ein Thema an, nicht beides.',
  besideCode: (extra) => `In --code stecken schon Wort und Sprache. ${leaveOut(extra)}`,
  besideOwnWords: (extra) => `Mit --own-words gebt ihr die Wörter selbst vor. ${leaveOut(extra)}`,
  besideDue: (extra) => `--due nimmt die fälligen Wörter aus all deinen Listen. ${leaveOut(extra)}`,
  besideResume: (extra) =>
    `--resume behält Wörter, Regeln und Plätze des gespeicherten Spiels. ${leaveOut(extra)}`,
  flagNeedsFile: ({ flag }) => `${flag} sagt, wie eine Wörterdatei gelesen wird. Gib auch die Datei an.`,
  watchAndPlayer: () =>
    'Mit --watch spielt hier niemand, und Gäste nennen ihre Namen selbst. Lass --player weg.',
  jsonAndCsv: () => 'Gib --json oder --csv an, nicht beides.',
  speakInHostedPractice: () =>
    'Beim Üben im Raum sind alle bei verschiedenen Wörtern, darum kann ein Computer sie nicht vorlesen. Lass --speak weg oder nimm --game test.',
  testNeedsList: () => `Ein Test braucht eine Liste. ${NAME_A_LIST}`,
  practiceNeedsList: () => `Zum Üben brauchst du eine Liste. ${NAME_A_LIST}`,
  everyWordDropped: () =>
    'Alle Wörter dieser Liste sind aussortiert. Im Menü unter „Bericht“ holst du sie zurück.',
  noPathTyped: () => 'Gib den Pfad deiner Wörterdatei ein oder wähle andere Wörter.',
  noListTyped: () => 'Schreib ein paar Wörter oder wähle andere.',
  noAlphabetForComputer: () =>
    'Manche dieser Wörter kann der Computer nicht raten: Ihre Schrift hat kein Alphabet. Spiel gegen eine Person.',

  tooManyNames: ({ most }) =>
    `Dieses Spiel hat nur Platz für ${most > 1 ? `${most} Namen` : 'einen Namen'}. Lass ein --player weg.`,
  twinNames: ({ name, players }) =>
    `${players > 2 ? 'Zwei' : 'Beide'} heißen ${name}. Wähle einen anderen Namen, damit klar ist, wer dran ist.`,
  tooFewSeats: ({ players }) => `Hier spielen schon ${players}. Gib bei --seats mindestens ${players} an.`,
  hostHasNoSeat: () => 'Beim Üben und im Test macht die Spielleitung nicht mit. Lass --player weg.',
  noSeatInDuel: ({ text, names }) => `„${text}“ hat in diesem Duell keinen Platz. ${choices(names)}`,

  // A date that the player may type next keeps the form in which it is typed.
  notADate: ({ text, today }) => `„${text}“ geht nicht als Datum. Schreib es so: ${today}.`,
  dateInFuture: ({ date, today }) =>
    `${date} liegt in der Zukunft. Wähle heute (${today}) oder einen früheren Tag.`,
  dateTooEarly: ({ date, first }) => `Für ${date} gibt es kein Wort. Tageswörter gibt es ab ${first}.`,
  dailyFromNewerVersion: ({ date }) =>
    `Das Wort vom ${day(date)} wurde in einer neueren Version gespielt. Aktualisiere das Spiel, um es zu sehen.`,

  mistypedChallenge: () => 'Der Code stimmt nicht. Schau, ob ein Zeichen falsch ist oder fehlt.',
  alreadyAChallenge: () => 'Das ist schon ein Code. Du spielst ihn mit solo --code.',
  noChallengeTyped: () => 'Gib erst den Code ein.',
  noSecretWordTyped: () => 'Gib erst das geheime Wort ein.',
} satisfies typeof English.usageProblems;
