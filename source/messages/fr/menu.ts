import type { Messages } from '../catalog.ts';
import { languageName, number } from './format.ts';
import { game } from './game.ts';

export const menu = {
  groups: { play: 'Jouer', learn: 'Apprendre', more: 'Plus' },
  items: {
    duel: { label: game.modes.duel, about: 'Contre quelqu’un ou l’ordinateur' },
    solo: { label: game.modes.solo, about: 'En solo : un mot, dix essais' },
    continue: { label: 'Continuer', about: 'Ta partie sur une longue liste' },
    daily: { label: 'Mot du jour', about: 'Le même mot pour tout le monde' },
    host: { label: 'Jouer ensemble', about: 'Un salon à rejoindre par téléphone' },
    challenge: { label: game.challenge, about: 'Fais deviner ton mot secret' },
    practice: { label: game.modes.spell, about: 'Apprends une liste, revois tes mots' },
    test: { label: game.modes.test, about: 'Chaque mot une fois, pour une note' },
    report: { label: 'Bilan', about: 'Les progrès et les notes' },
    statistics: { label: 'Statistiques', about: 'Tes victoires, séries et duels' },
    settings: { label: 'Réglages', about: 'Langue, frappe rapide, animations' },
    howToPlay: { label: 'Comment jouer', about: 'Les règles, en une minute' },
    quit: { label: 'Quitter', about: 'Tes parties restent enregistrées' },
  },
  cannotSave: 'Impossible d’enregistrer ici',
  atGuess: (title, guess, limit) => `${title}, essai ${guess} sur ${limit}`,
  atRound: (title, round, count) => `${title}, manche ${number(round)} sur ${number(count)}`,
  dailyDone: (streak) => (streak > 0 ? `fait, série de ${streak}` : 'fait'),
  dailyNotDone: (streak) => (streak > 0 ? `à faire, série de ${streak}` : 'à faire'),
  due: (count) => `${number(count)} à revoir`,

  rematch: 'Revanche',
  easierWord: 'Un autre mot, avec Indices et Mot entier',
  playAgain: 'Rejouer',
  morePractice: 'S’entraîner encore',
  anotherDay: 'Un autre mot du jour',
  dailyIn: (language) => `En ${languageName(language)}, le même pour tous`,
} satisfies Messages['menu'];
