import type { Messages } from '../catalog.ts';
import { hit } from './board.ts';
import { day, list, number, plural, points } from './format.ts';

/** A screen reader may pass over a minus sign. */
function spokenPoints(count: number): string {
  return `${count < 0 ? 'minus ' : ''}${points(Math.abs(count))}`;
}

function some(items: readonly string[], none = 'keine'): string {
  return items.join(', ') || none;
}

export const plain = {
  words: {
    yes: 'ja',
    no: 'nein',
    earlier: 'früher',
    erase: 'löschen',
    player: 'person',
    to: 'in',

    accept: 'erlauben',
    admit: 'einlassen',
    back: 'zurück',
    board: 'stand',
    'catch-up': 'nachschreiben',
    computer: 'computer',
    correct: 'korrigieren',
    end: 'ende',
    'give-up': 'aufgeben',
    drop: 'aussortieren',
    help: 'hilfe',
    hide: 'verbergen',
    hint: 'tipp',
    letters: 'buchstaben',
    lock: 'sperren',
    marks: 'ergebnisse',
    new: 'neu',
    next: 'weiter',
    paper: 'antworten',
    pass: 'überspringen',
    quit: 'verlassen',
    refuse: 'ablehnen',
    rematch: 'nochmal',
    remove: 'entfernen',
    rename: 'umbenennen',
    right: 'richtig',
    say: 'vorlesen',
    score: 'punkte',
    show: 'zeigen',
    start: 'start',
    undo: 'rückgängig',
    watch: 'zuschauen',
    who: 'wer',
    word: 'wort',
  },

  help: {
    invitation: 'Mit /hilfe erfährst du die Befehle. Sie kosten nichts.',
    heading: 'Diese Befehle kosten nichts:',
    line: (command, about) => `${command}: ${about}.`,
    // A label may begin with a noun, so it keeps its capital.
    lineFromLabel: (command, label) => `${command}: ${label}.`,
    about: {
      board: 'Wie es gerade steht',
      letters: 'Die geratenen Buchstaben',
      guesses: 'Die verbrauchten Versuche',
      score: 'Die Punkte',
      who: 'Wer da ist',
      start: 'Mit allen anfangen, die da sind',
      computer: 'Den Computer mitspielen lassen',
      watch: 'Deinen Platz abgeben und nur zuschauen',
      rematch: 'Noch mal spielen',
      right: 'Ich hatte recht',
      drop: 'Das Wort aussortieren, das eben falsch war, sonst das gefragte',
      rename: 'Einem Gast einen anderen Namen geben',
      remove: 'Einen Gast aus dem Raum entfernen',
      lock: 'Den Raum für Neue sperren oder entsperren',
      marks: 'Die Ergebnisse zeigen',
      show: 'Das Wort hier zeigen',
      word: 'Zu diesem Wort zurückgehen',
      paper: 'Deine Antworten bisher',
      accept: 'Diese Schreibweise bei allen gelten lassen',
      correct: 'Punkte ändern, ein Wort streichen, eine Arbeit umbenennen oder löschen, etwas zurücknehmen',
      'catch-up': 'Alle ohne Arbeit den Test nachschreiben lassen',
      new: 'Ein anderes Spiel oder andere Wörter wählen',
      quit: 'Das Spiel verlassen',
    },
    arguments: {
      name: 'NAME',
      twoNames: 'NAME in NEU',
      number: 'NUMMER',
      numberAndSpelling: 'NUMMER SCHREIBWEISE',
    },
    usage: (command) => `Gib ${command} ein.`,
  },

  choosing: {
    prompt: 'Nummer oder Name: ',
    noSuchItem: (count) => `Gib eine Nummer von 1 bis ${count} oder einen Namen ein.`,
    severalItems: (count) => `Gib eine Nummer von 1 bis ${count} oder mehr vom Namen ein.`,
    labelled: (label, value) => `${label}: ${value}`,
    confirm: (question) => `${question} Bestätige mit „ja“: `,
  },

  form: {
    heading: (title) => `Optionen: ${title}`,
    showWords: 'Wörter zeigen',
    back: 'Zurück',
    preview: 'So fängt die Liste an:',
    doubtedFirst: 'Unklare Einträge stehen vorn und sind mit „?“ markiert:',
    usedBefore: 'oder die Nummer einer früheren Eingabe:',
    hidden: '(verborgen)',
    lineCount: (count) => plural(count, 'Zeile', 'Zeilen'),
    linesAdvice:
      'Eine leere Zeile beendet die Liste. /verbergen verbirgt deine Eingabe, /zeigen zeigt sie, und /rückgängig nimmt die letzte Zeile zurück.',
    linePrompt: (line) => `Wort ${line}: `,
    ticksPrompt: 'Eine oder mehrere Nummern, oder nur ENTER für alle: ',
    badTicks: (count) => `Gib Nummern von 1 bis ${count} ein, mit Leerzeichen dazwischen.`,
  },

  game: {
    hintAdvice: 'Mit „?“ bekommst du einen Tipp.',
    earlierAdvice: 'Gib „früher“ ein, um einen anderen Tag oder eine andere Person zu wählen.',
    howToResume: 'So spielst du später weiter: wordguess-tui resume',
    round: (round) => `Runde: ${round}`,
    roundOf: (round, count) => `Runde: ${round} von ${count}`,
    guessPrompt: (guess, limit) => `Versuch ${guess} von ${limit}. Dein Buchstabe: `,
    guessedSoFar: (letters) => `Schon geraten: ${letters.join(' ')}`,
    lettersGuessed: (hits, misses) => `Im Wort: ${some(hits)}. Nicht im Wort: ${some(misses)}.`,
    giveUpAdvice: 'Mit /aufgeben gibst du dieses Wort auf.',
    playingAs: (players, own) =>
      `Es spielen: ${players.join(', ')}. Du spielst als ${list(own)}. Mit /hilfe erfährst du die Befehle.`,
    watching: (players) =>
      `Es spielen: ${players.join(', ')}. Du schaust zu. Mit /hilfe erfährst du die Befehle.`,
    guessesLetter: (name, letter) => `${name} rät ${letter}.`,
    guessesWord: (name) => `${name} rät das ganze Wort.`,
    scoreOf: (name, score) => `Punkte für ${name}: ${score}`,
    finalScore: 'DER ENDSTAND:',
  },

  review: { heading: 'Rückblick:', aWord: 'ein Wort' },

  spoken: {
    blank: 'Lücke',
    capital: (letter) => `großes ${letter}`,
    tiles: (letters, tiles) => `${plural(letters, 'Buchstabe', 'Buchstaben')}: ${tiles.join(', ')}`,
    hit: (letter, positions) => `${hit(letter, positions.length)}, an Stelle ${list(positions.map(String))}.`,
    miss: (letter) => `${letter} kommt nicht vor.`,
    has: (name, score) => `${name} hat ${spokenPoints(score)}.`,
    scores: (name, won, score) => `${name} bekommt ${points(won)} und hat ${spokenPoints(score)}.`,
    loses: (name, lost, score) => `${name} verliert ${points(lost)} und hat ${spokenPoints(score)}.`,
    spelt: (letters) => `Man schreibt es ${letters.join(', ')}.`,
    youTyped: (letters) => `Deine Antwort war ${letters.join(', ')}.`,
  },

  spelling: {
    remember: (word) => `Merk dir: ${word}`,
    skipPrompt: 'Schreib das Wort, oder drück zum Auslassen noch mal ENTER: ',
    typedLabel: 'Deine Antwort:',
    rightLabel: 'Richtig:',
    wordIs: (word) => `Das Wort ist ${word}`,
    written: (word) => `Man schreibt es ${word}`,
    alsoRight: (words) => `Auch richtig: ${words.join(', ')}`,
    rightAdvice: 'Wenn du recht hattest, gib /richtig ein.',
    accepted: (word) => `Richtig! ${word} zählt als richtig, mit Hilfe.`,
    toLookAt: (words) => `Schau dir noch mal an: ${words.join(', ')}`,
    noAnswer: (word) => `${word}: keine Antwort`,
    youTyped: (word, typed) => `${word}: Deine Antwort war ${typed}`,
  },

  paper: {
    advice:
      'Bis zum Einsammeln kannst du jede Antwort ändern: /antworten zeigt alle, und mit /wort 1 gehst du zurück.',
    entered: (word, text) => `Wort ${word} ist abgegeben: ${text}`,
    skipped: (word) => `Wort ${word} ist abgegeben, ohne Antwort.`,
    changePrompt: 'Zum Ändern schreib das Wort noch einmal: ',
    soFar: (text) => `Deine Antwort bisher: ${text}. Schreib das ganze Wort neu, oder behalte sie mit ENTER.`,
    stillOn: (own, inPlay) =>
      `Wort ${inPlay} ist da, aber du bist noch bei Wort ${own}. Schreib es fertig und drück ENTER.`,
    movedOn: 'Es ging weiter, bevor du geantwortet hast.',
    clearLine: 'Wenn du schon etwas geschrieben hast, lösch es mit Strg+U.',
    goBack: (word) => `Mit /wort ${word} gehst du zurück.`,
    answer: (word, text) => `${word}. ${text}`,
    gap: (word) => `${word}. (keine Antwort)`,
    noSuchWord: (count) =>
      count > 1 ? `Gib /wort und eine Nummer von 1 bis ${count} ein.` : 'Bisher war nur Wort 1 dran.',
    corrected: 'Die Lehrkraft hat die Ergebnisse korrigiert.',
  },

  room: {
    joinWith: (command) => `Mitmachen mit: ${command}`,
    orOpen: (address) => `Oder öffne: ${address}`,
    welcome: (title) => `Willkommen bei wordguess-tui: ${title}.`,
    nameIsAway: (name) => `${name} hat hier einen Platz und ist gerade weg.`,
    nameIsHere: (name) => `${name} ist schon da.`,
    keyOrAskPrompt: 'Deine PIN, oder Enter, um die Spielleitung zu fragen: ',
    keyOrNamePrompt: 'Deine PIN, oder Enter für einen anderen Namen: ',
    yourKey: (name, key) => `Deine PIN ist ${key}. Damit kannst du als ${name} zurückkommen.`,
    seated: (names) => `Dabei: ${names.join(', ')}.`,
    nobody: 'Noch ist niemand da.',
    away: (names) => `Gerade weg: ${names.join(', ')}.`,
    withRecord: (name, date) => `${name} (zuletzt am ${day(date)})`,
    removePrompt: (name) =>
      `${name} entfernen? Mit „ja“ bleiben fertige Ergebnisse erhalten, mit „löschen“ werden sie gelöscht: `,
    stays: (name) => `${name} bleibt.`,
  },

  advice: {
    help: 'Mit /hilfe erfährst du, was du tun kannst.',
    helpAtAnyTime: 'Mit /hilfe erfährst du jederzeit die Befehle.',
    nothingToAnswer: 'Gerade gibt es nichts zu beantworten.',
    start: 'Mit /start geht es los, mit /hilfe erfährst du mehr, und mit /verlassen hörst du auf.',
    startOrComputer: (levels) =>
      `Mit /computer ${levels} spielt der Computer mit. Mit /start geht es los, mit /hilfe erfährst du mehr, und mit /verlassen hörst du auf.`,
    rematch:
      'Mit /nochmal gibt es eine Revanche, mit /neu ein anderes Spiel oder andere Wörter, und /verlassen schließt den Raum.',
    sameAgain:
      'Mit /nochmal gibt es dasselbe noch mal, mit /neu ein anderes Spiel oder andere Wörter, und /verlassen schließt den Raum.',
    morePractice: 'Mit /nochmal übst du weiter, mit /verlassen hörst du auf.',
    awaitRematch: 'Vielleicht gibt es eine Revanche. Warte darauf oder hör mit /verlassen auf.',
    awaitGame: 'Vielleicht gibt es noch ein Spiel. Warte darauf oder hör mit /verlassen auf.',
    anotherName: 'Mit /zurück wählst du einen anderen Namen.',
    watching: 'Du schaust zu und kannst nicht raten. Mit /hilfe erfährst du, was du tun kannst.',
    wordFinished: 'Dieses Wort ist fertig. Warte auf das nächste.',
    notYourTurn: (name) => `Du bist nicht dran. Warte, bis ${name} geraten hat.`,
    admit: (name) => `Gib /einlassen ${name} oder /ablehnen ${name} ein.`,
    pass: 'Mit /überspringen geht es reihum weiter, mit /ende beendest du das Spiel.',
    next: 'Mit /weiter geht es sofort weiter.',
  },

  race: {
    wordPrompt: 'Dein Wort für die anderen: ',
    cluePrompt: 'Dein Hinweis, oder nur ENTER für keinen: ',
    setBy: (name) => `${name} hat das Wort vorgegeben.`,
    setterEarns: (earned) => `Für dein Wort bekommst du ${points(earned)}.`,
    found: (guess, earned) => `Du hast es im ${guess}. Versuch gefunden und bekommst ${points(earned)}.`,
    outOfGuesses: 'Du hast keine Versuche mehr. Für dieses Wort bekommst du keine Punkte.',
    gaveUp: 'Du hast aufgegeben. Für dieses Wort bekommst du keine Punkte.',
    movedOn: 'Es geht schon weiter. Für dieses Wort bekommst du keine Punkte.',
    yourPlace: (place, players, score) =>
      `Du hast ${spokenPoints(score)} und bist auf Rang ${place} von ${players}.`,
    triedBy: (letter, players) => `${letter} ${players}-mal`,
    tried: (hits, misses) => `Geraten und im Wort: ${some(hits)}. Nicht im Wort: ${some(misses)}.`,
  },

  classTest: {
    commands:
      'Mit /weiter kommt das nächste Wort, mit /zurück das vorige, und /wer sagt, wer geantwortet hat.',
    commandsWithVoice:
      'Mit /weiter kommt das nächste Wort, mit /zurück das vorige, /vorlesen wiederholt es, und /wer sagt, wer geantwortet hat.',
    readOut: 'Es hat keinen Hinweis. Lies es von deiner Liste vor, oder hol es mit /zeigen hierher.',
    answered: (names) => `Mit Antwort: ${some(names, 'niemand')}.`,
    yetToAnswer: (names) => `Noch ohne Antwort: ${some(names, 'niemand')}.`,
    allAnswered: 'Alle hier haben geantwortet.',
    awayWithNoAnswer: (names) => `Weg und ohne Antwort: ${names.join(', ')}.`,
    goOn: 'Mit /weiter kommt das nächste Wort.',
    finish: 'Mit /weiter sammelst du die Arbeiten ein.',
    over: 'Der Test ist vorbei. Die Ergebnisse siehst du hier mit /ergebnisse oder später mit: wordguess-tui report --tests',
    correctAdvice:
      'Mit /erlauben 3 Delphin gilt diese Schreibweise für Wort 3. Anderes änderst du mit /korrigieren, und /nachschreiben gibt den Test allen ohne Arbeit.',
    allBlank: 'Niemand hat etwas geschrieben, also gibt es keine Ergebnisse.',

    nextAnyway: 'Gib noch einmal /weiter ein, um weiterzumachen.',
    collectAnyway: 'Gib noch einmal /weiter ein, um die Arbeiten einzusammeln.',
    endAnyway: 'Gib noch einmal /ende ein, um die Arbeiten einzusammeln.',
    notCollected: 'Die Arbeiten sind nicht eingesammelt und haben noch keine Ergebnisse.',
    leavePrompt:
      'Mit „ja“ sammelst du ein und gehst, mit „nein“ bleibt der Test offen, und mit ENTER bleibst du hier: ',
    collectPrompt: 'Mit „ja“ werden die Arbeiten eingesammelt und bewertet: ',

    choicePrompt: 'Nummer oder Name, oder nur ENTER zum Aufhören: ',
    unchanged: 'Es wurde nichts geändert.',
    menuItem: 'Test korrigieren oder einsammeln',
    fromReport: 'Um Punkte zu ändern oder Arbeiten einzusammeln, wähle „Test korrigieren oder einsammeln“.',
  },

  classPractice: {
    begun: 'Die Übung läuft. /stand sagt, wer wie weit ist und welche Wörter schwer sind. /ende beendet sie.',
    finished: (name) => `${name}: fertig`,
    progress: (name, done, total) => `${name}: ${number(done)} von ${number(total)} geschafft`,
    hardest: (words) =>
      `Am schwersten: ${words.map(({ word, misses }) => `${word} (${number(misses)} Fehler)`).join(', ')}`,
    nothingMissed: 'Bisher war kein Wort falsch.',
  },
} satisfies Messages['plain'];
