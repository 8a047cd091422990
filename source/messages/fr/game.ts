import type { Messages } from '../catalog.ts';
import { date, languageName } from './format.ts';

export const game = {
  modes: {
    duel: 'Duel',
    solo: 'Mot mystère',
    spell: 'Entraînement',
    test: 'Test de mots',
    race: 'Course',
    'class-test': 'Test de mots',
  },
  houseRules: { clues: 'Indices', relaxed: 'Détente', solve: 'Mot entier', alternate: 'Alternance' },
  dailyTitle: (day, language) =>
    language === 'fr' ? `Mot du ${date(day)}` : `Mot ${languageName(language)} du ${date(day)}`,
  challenge: 'Défi',
  ownWords: 'Vos mots',
  packs: {
    animals: 'animaux',
    arts: 'arts',
    body: 'corps',
    clothes: 'vêtements',
    food: 'nourriture',
    general: 'divers',
    home: 'maison',
    nature: 'nature',
    people: 'personnes',
    school: 'école',
    sport: 'sport',
    starter: 'premiers mots',
    travel: 'voyages',
  },
  levels: { easy: 'facile', medium: 'moyen', hard: 'difficile' },

  player: (seat) => `Joueur ${seat}`,
  computer: 'Ordinateur',
  removed: '(nom retiré)',
  erased: '(nom effacé)',

  welcome: 'Bienvenue au Mot mystère !',
  everyGuessCounts: 'Trouve le mot secret, lettre par lettre. Chaque essai compte, bon ou mauvais.',
  missesCount: 'Trouve le mot secret, lettre par lettre. Seules les erreurs coûtent un essai.',
  missesAndAttemptsCount:
    'Trouve le mot secret, lettre par lettre. Seules les erreurs coûtent un essai, lettre ou mot.',
  onLostWords: 'Tu t’entraînes sur des mots que tu as ratés.',
  todaysWord: (day) => `Voici le mot du ${date(day)}.`,
  earlierDaysWord: (day) => `Voici le mot du ${date(day)}. Un jour passé ne compte pas pour ta série.`,
  startPrompt: 'Appuie sur ENTRÉE pour commencer : ',
} satisfies Messages['game'];
