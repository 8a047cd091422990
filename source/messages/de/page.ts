import type { Messages } from '../catalog.ts';
import { list, number, people, plural, points } from './format.ts';

export const page = {
  languageName: 'Deutsch',

  html: {
    failed: 'Das Spiel lässt sich nicht anzeigen. Vielleicht ist der Browser zu alt, oder etwas ging schief.',
    needsScript: 'Dieses Spiel braucht JavaScript.',
    reload: 'Seite neu laden',
  },

  connection: {
    opening: 'Verbinden…',
    noAnswer: 'Keine Antwort. Neuer Versuch…',
    lost: 'Verbindung weg. Neuer Versuch…',
    blocked: 'Keine Verbindung zum Spiel',
    whyBlocked: 'Die Seite ist da, aber der Browser erreicht das Spiel nicht. Er versucht es weiter.',
    whatToTry: [
      'Frag die Spielleitung, ob das Spiel noch läuft.',
      'Schalte dein VPN aus, auf iPhone und iPad auch iCloud Privat-Relay.',
      'Öffne die Adresse in einem anderen Browser oder auf einem anderen Gerät.',
    ],
    guessesTooLate: (guesses) =>
      `${list(guesses)} ${guesses.length > 1 ? 'kamen zu spät und zählen' : 'kam zu spät und zählt'} nicht.`,
    tooLate: 'Dein letzter Zug kam zu spät und zählt nicht.',
    hostProblem: 'Am Computer der Spielleitung ging etwas schief. Sag Bescheid und versuch es noch mal.',
  },

  you: {
    key: (key) => `PIN ${key}`,
    leave: 'Gehen',
    askLeave: 'Spiel verlassen?',
    wayBack: (name, key) => `Mit dem Namen ${name} und der PIN ${key} bekommst du deinen Platz zurück.`,
  },

  buttons: { confirm: (action) => `${action}?`, cancel: 'Zurück', dismiss: 'OK' },

  door: {
    language: 'Sprache',
    joinAGame: 'Mach mit',
    whereCodeIs: 'Auf dem Bildschirm der Spielleitung stehen drei Wörter, am Ende der Adresse.',
    code: 'Die drei Wörter',
    codeIncomplete: 'Gib alle drei Wörter ein, mit Leerzeichen dazwischen.',
    codeWrong: 'Das sind nicht die Wörter dieses Spiels. Schau noch mal nach.',
    continue: 'Weiter',
    whoIsPlaying: 'Wer spielt mit?',
    name: 'Dein Name',
    hasSeat: (name) => `${name} hat schon einen Platz`,
    whereKeyIs: 'Ist es deiner? Dann gib die PIN ein, die oben auf deinem Bildschirm stand.',
    key: 'Deine PIN',
    askHost: 'Spielleitung fragen',
    askingHost: 'Anfrage läuft',
    hostWasAsked: (name) => `Die Spielleitung wird gefragt, ob du den Platz von ${name} bekommst.`,
  },

  gone: {
    left: 'Bis bald!',
    removed: 'Du bist nicht mehr im Raum',
    replaced: 'Dein Platz ist umgezogen',
    closed: 'Der Raum ist zu',
    joinAgain: 'Wieder mitmachen',
    playHere: 'Lieber hier spielen',
    mayResume: 'Wenn das Spiel weitergeht, bringt dich diese Seite zurück.',
  },

  lobby: {
    welcome: 'Du bist dabei!',
    people: 'Im Raum',
    aboutKey: (key) => `Mit deiner PIN ${key} bekommst du deinen Platz auch auf einem anderen Handy.`,
  },

  scores: {
    title: 'Spielstand',
    players: people,
    points,
    you: 'du',
    away: 'weg',
    guessing: 'rät',
    found: 'gefunden',
    out: 'raus',
    setter: 'gibt vor',
    letters: (found, count) => `${found} von ${count}`,
  },

  guessing: {
    title: 'Dein Zug',
    yourTurn: 'Du bist dran',
    guessesLeft: (count) => `Noch ${plural(count, 'Versuch', 'Versuche')}`,
    letters: 'Buchstaben',
    wholeWord: 'Ganzes Wort',
    otherLetter: 'Anderer Buchstabe',
    field: { letter: 'Dein Buchstabe', word: 'Dein Wort', either: 'Dein Buchstabe oder Wort' },
    otherAlphabet: 'Deine Tastatur ist auf ein anderes Alphabet gestellt.',
    guessed: 'Geraten:',
    words: 'Wörter',
    watching: 'Du schaust zu.',
    hit: (letter) => `${letter}, kommt vor`,
    miss: (letter) => `${letter}, kommt nicht vor`,
    blank: 'Lücke',
  },

  keys: { shift: 'Umschalttaste', space: 'Leertaste', backspace: 'Löschtaste', enter: 'Enter' },

  race: {
    result: 'Ergebnis',
    lastWord: (word) => `Das letzte Wort war ${word}`,
    yourWord: 'Das ist dein Wort',
    yourWordEarned: (earned) => `Das ist dein Wort: ${points(earned)}`,
    noPoints: 'Diesmal keine Punkte',
    triedLetters: 'Im Raum geraten',
    triedHit: (players) => `kommt vor, ${number(players)}-mal geraten`,
    triedMiss: (players) => `kommt nicht vor, ${number(players)}-mal geraten`,
    moreNames: (count) => `und ${number(count)} mehr`,
    yourPlace: (place, players, score) => `Du hast ${points(score)}: Rang ${place} von ${players}`,
  },

  setting: {
    choose: 'Denk dir ein Wort für die anderen aus',
    keepHidden: 'Halt es geheim. Danach kannst du einen Hinweis geben.',
    word: 'Dein Wort',
    wordIs: (word) => `Dein Wort ist ${word}`,
    clue: 'Ein Hinweis, wenn du magst',
    clueIsFull: 'Länger darf der Hinweis nicht sein.',
    changeWord: 'Wort ändern',
  },

  test: {
    isReady: (word) => `Wort ${number(word)} ist da. Schreib dieses fertig und drück Enter.`,
    done: 'Dieses Wort ist fertig',
    sending: 'Deine Antwort ist unterwegs…',
    answers: 'Deine Antworten',
    mayChange: 'Bis zum Einsammeln kannst du jede Antwort ändern.',
    change: 'Ändern',
    empty: 'keine Antwort',
    unsent: 'noch nicht gesendet',
    notDelivered: 'Nicht angekommen',
    showTeacher: 'Das ist nicht rechtzeitig angekommen. Zeig es deiner Lehrkraft.',
    word: (word) => `Wort ${number(word)}`,
  },

  spelling: {
    rightSoFar: (count) => `${number(count)} richtig`,
    listenAndSpell: 'Hör zu und schreib das Wort',
    listen: 'Hör gut zu',
    spellWhatYouSaw: 'Schreib das Wort von eben',
    study: 'Merk es dir, verbirg es und schreib es',
    answer: 'Deine Antwort',
    alsoRight: (answers) => `Auch richtig: ${answers.join(', ')}`,
    typedRow: 'Deine Antwort',
    rightRow: 'Das Wort',
    typedAndSpelt: (typed, letters) => `Du hast ${typed} geschrieben. Richtig ist ${letters.join(', ')}.`,
    seeWords: 'Deine Wörter ansehen',
    yourWords: 'Deine Wörter',
    youTyped: (typed) => `deine Antwort: ${typed}`,
    withHelp: 'mit Hilfe',
    skipped: 'ausgelassen',
    corrected: 'von der Lehrkraft korrigiert',
    marks: { right: 'richtig', nearly: 'fast', wrong: 'falsch' },
  },
} satisfies Messages['page'];
