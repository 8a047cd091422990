import type { Messages } from '../catalog.ts';
import { day, languageName, ofWords, people, points, shortList } from './format.ts';

const HOW_TO_RACE = 'Alle raten gleichzeitig. Weniger Versuche bringen mehr Punkte.';

export const room = {
  namePrompt: 'Dein Name: ',
  yourKey: (key) => `Deine PIN ist ${key}`,
  forScreenReader: 'Mit Screenreader: ssh -o SetEnv=WORDGUESS_SCREEN_READER=1 …',
  fingerprint: (fingerprint) => `ED25519-Fingerabdruck: ${fingerprint}`,
  howToResume: 'So lässt du alle wieder herein: wordguess-tui host --resume',

  about: {
    duel: (words) => `Ein Duell mit ${ofWords(words)}.`,
    race: (words) => `Ein Rennen mit ${ofWords(words)}. ${HOW_TO_RACE}`,
    ownWords: `Ihr gebt reihum ein Wort vor. ${HOW_TO_RACE}`,
    practice: (words) => `Eine Übung mit ${ofWords(words)}. Alle üben in ihrem Tempo.`,
    test: (words) =>
      `Ein Test mit ${ofWords(words)}. Alle schreiben dasselbe Wort, die Spielleitung schaltet weiter.`,
    readBy: {
      computer: 'Hör zu: Der Computer liest vor.',
      host: 'Hör zu: Die Spielleitung liest vor.',
    },
    wordsIn: (language) => (language === 'de' ? undefined : `Geraten wird auf ${languageName(language)}.`),
    houseRules: (rules) => `${rules.length > 1 ? 'Extraregeln' : 'Extraregel'}: ${rules.join(', ')}.`,
    testIsOver: 'Der Test ist vorbei.',
    testIsForOthers: 'Du hast diesen Test schon geschrieben. Jetzt schreiben andere nach.',
    practiceIsOver: 'Die Übung ist vorbei.',
  },

  waiting: {
    players: (names) => `Warten auf ${shortList(names)}`,
    return: (names) => `Warten, bis ${shortList(names)} zurück ${names.length > 1 ? 'sind' : 'ist'}`,
    setter: (name) => `Warten auf das Wort von ${name}`,
    nextWord: (name) => `Warten, bis ${name} weitermacht`,
    absentPlayer: (name) => `Warten auf ${name} (gerade weg)`,
    seats: (count) => `Warten auf noch ${people(count)}`,
    enoughPlayers: (fewest) => (fewest > 1 ? `Warten auf mindestens ${people(fewest)}` : 'Warten auf Gäste'),
    host: 'Warten auf die Spielleitung',
    hostToStart: 'Warten auf den Start',
    youToStart: 'Du kannst starten',
    admission: 'Warten, bis du hereindarfst',
    timer: 'Gleich geht es weiter',
  },

  news: {
    joined: (name) => `${name} ist dabei.`,
    joinedWithRecord: (name, date) => `${name} (zuletzt am ${day(date)}) ist dabei.`,
    away: (name) => `${name} ist weg.`,
    back: (name) => `${name} ist zurück.`,
    removed: (name) => `${name} wurde entfernt.`,
    renamed: (name, to) => `${name} heißt jetzt ${to}.`,
    youRenamed: (name) => `Die Spielleitung nennt dich jetzt ${name}.`,
    asksForSeat: (name) => `Jemand ohne PIN möchte den Platz von ${name}.`,
    setterSkipped: (name) => `${name} wurde übersprungen und gibt kein Wort vor.`,
    wordGoneBy: ({ number, word, points: earned }) =>
      `Wort ${number} war ${word}. Du hast ${points(earned)} bekommen.`,
    youSkipped: 'Du wurdest übersprungen und gibst kein Wort vor.',
    someoneRemoved: 'Die Spielleitung hat jemanden entfernt.',
    locked: 'Der Raum ist gesperrt.',
    unlocked: 'Der Raum ist offen.',
    watching: 'Alle Plätze sind besetzt. Du schaust zu.',
    wordGivenUp: 'Die Spielleitung gibt das Wort auf.',
    endedEarly: 'Die Spielleitung hat abgebrochen.',
  },

  removal: {
    ask: (name) => `${name} entfernen?`,
    askWithWork: (name) => `${name} entfernen? Fertige Ergebnisse können gespeichert bleiben.`,
    keep: 'Ja, Daten behalten',
    erase: 'Ja, Daten löschen',
  },

  farewell: {
    left: 'Du hast das Spiel verlassen.',
    removed: 'Die Spielleitung hat dich aus dem Raum entfernt.',
    replaced: 'Du spielst jetzt auf einem anderen Gerät.',
    closed: 'Die Spielleitung hat den Raum geschlossen. Danke fürs Mitspielen!',
    saved: 'Das Spiel ist gespeichert. Die Spielleitung kann es wieder öffnen.',
    wayBack: (name, key) =>
      `Deine PIN ist ${key}. Komm als ${name} wieder, dann bekommst du deinen Platz zurück.`,
  },
} satisfies Messages['room'];
