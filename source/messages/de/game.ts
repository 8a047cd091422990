import type { Messages } from '../catalog.ts';
import { day, languageName } from './format.ts';

const AIM = 'Finde das geheime Wort, Buchstabe für Buchstabe.';

export const game = {
  modes: {
    duel: 'Duell',
    solo: 'Rateprofi',
    spell: 'Üben',
    test: 'Wörtertest',
    race: 'Rennen',
    'class-test': 'Wörtertest',
  },
  houseRules: { clues: 'Hinweise', relaxed: 'Locker', solve: 'Lösen', alternate: 'Reihum' },
  dailyTitle: (date, language) =>
    language === 'de' ? `Tageswort ${day(date)}` : `Tageswort ${languageName(language)} ${day(date)}`,
  challenge: 'Rätsel',
  ownWords: 'Eigene Wörter',
  packs: {
    animals: 'Tiere',
    arts: 'Kunst',
    body: 'Körper',
    clothes: 'Kleidung',
    food: 'Essen',
    general: 'Allerlei',
    home: 'Zuhause',
    nature: 'Natur',
    people: 'Menschen',
    school: 'Schule',
    sport: 'Sport',
    starter: 'Erste Wörter',
    travel: 'Reisen',
  },
  levels: { easy: 'leicht', medium: 'mittel', hard: 'schwer' },

  player: (number) => `Spieler ${number}`,
  computer: 'Computer',
  removed: '(entfernt)',
  erased: '(gelöscht)',

  welcome: 'Willkommen bei Rateprofi!',
  everyGuessCounts: `${AIM} Jeder Versuch zählt, ob richtig oder falsch.`,
  missesCount: `${AIM} Nur falsche Buchstaben kosten einen Versuch.`,
  missesAndAttemptsCount: `${AIM} Nur falsche Buchstaben und Wörter kosten einen Versuch.`,
  onLostWords: 'Hier übst du deine Fehlerwörter.',
  todaysWord: (date) => `Das ist das Tageswort vom ${day(date)}.`,
  earlierDaysWord: (date) =>
    `Das ist das Tageswort vom ${day(date)}. Frühere Tage zählen nicht für deine Serie.`,
  startPrompt: 'Drück ENTER zum Starten: ',
} satisfies Messages['game'];
