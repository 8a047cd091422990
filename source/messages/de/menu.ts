import type { Messages } from '../catalog.ts';
import { languageName, number } from './format.ts';
import { game } from './game.ts';

export const menu = {
  groups: { play: 'Spielen', learn: 'Lernen', more: 'Mehr' },
  items: {
    duel: { label: game.modes.duel, about: 'Gegen andere oder den Computer' },
    solo: { label: game.modes.solo, about: 'Du, ein Wort und zehn Versuche' },
    continue: { label: 'Fortsetzen', about: 'Dein Spiel mit einer langen Liste' },
    daily: { label: 'Tageswort', about: 'Heute für alle dasselbe Wort' },
    host: { label: 'Zusammen', about: 'Alle spielen am eigenen Handy mit' },
    challenge: { label: game.challenge, about: 'Lass andere dein Wort raten' },
    practice: { label: game.modes.spell, about: 'Eine Liste oder deine Fehlerwörter' },
    test: { label: game.modes.test, about: 'Jedes Wort einmal, mit Punkten' },
    report: { label: 'Bericht', about: 'Lernstand und Testergebnisse' },
    statistics: { label: 'Statistik', about: 'Deine Siege, Serien und Duelle' },
    settings: { label: 'Einstellungen', about: 'Sprache, Schnelltasten, Animation' },
    howToPlay: { label: 'Anleitung', about: 'Die Regeln in einer Minute' },
    quit: { label: 'Beenden', about: 'Spiele werden laufend gespeichert' },
  },
  cannotSave: 'Hier wird nichts gespeichert',
  atGuess: (title, guess, limit) => `${title}, Versuch ${guess} von ${limit}`,
  atRound: (title, round, count) => `${title}, Runde ${number(round)} von ${number(count)}`,
  dailyDone: (streak) => (streak > 0 ? `gespielt, Serie ${streak}` : 'gespielt'),
  dailyNotDone: (streak) => (streak > 0 ? `noch offen, Serie ${streak}` : 'noch offen'),
  due: (count) => `${number(count)} fällig`,

  rematch: 'Revanche',
  easierWord: 'Neues Wort, mit Hinweis und „Lösen“',
  playAgain: 'Noch mal',
  morePractice: 'Weiter üben',
  anotherDay: 'Anderes Tageswort',
  dailyIn: (language) => `Das Tageswort auf ${languageName(language)}`,
} satisfies Messages['menu'];
