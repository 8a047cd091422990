import type { Messages } from '../catalog.ts';
import { game } from './game.ts';

export const help = {
  summary: 'Un jeu de lettres pour le terminal.',
  headings: {
    usage: 'Utilisation',
    options: 'Options',
    packs: 'Thèmes',
    languages: 'Langues des mots du jeu',
    examples: 'Exemples',
  },
  commands: {
    menu: 'Le menu',
    duel: 'De 2 à 6 joueurs : chaque lettre rapporte',
    solo: 'Mot mystère : dix essais pour un mot',
    daily: 'Le Mot mystère du jour',
    host: 'Un salon à rejoindre par téléphone ou ssh',
    practice: 'Apprendre une liste, revoir tes mots ratés',
    test: 'Un test sur un fichier ou un thème',
    resume: 'Reprendre la dernière partie en cours',
    challenge: 'Créer un code pour défier quelqu’un',
    words: 'Voir les mots d’un fichier, ou ceux du jeu',
    report: 'Les progrès ou les notes de chacun',
    stats: 'Tes statistiques',
  },
  values: {
    file: 'FICHIER',
    word: 'MOT',
    name: 'NOM',
    level: 'NIVEAU',
    number: 'N',
    text: 'TEXTE',
    date: 'AAAA-MM-JJ',
    code: 'CODE',
    tag: 'LANGUE',
    column: 'C',
    address: 'ADRESSE',
  },
  examples: [
    'wordguess-tui duel --computer easy --pack animals --language fr',
    'wordguess-tui host --game race --watch',
    'wordguess-tui practice mots.xlsx --section "Semaine 3" --player Léa',
  ],
  savedData: 'Tout est enregistré dans ton dossier de données, ou dans WORDGUESS_HOME.',

  howToPlay: {
    duel: {
      title: game.modes.duel,
      paragraphs: [
        'De deux à six joueurs ou équipes cherchent les mêmes mots. Tape une lettre, puis appuie sur Entrée.',
        'Une bonne lettre rapporte un point par case, et tu rejoues. Une mauvaise lettre te fait passer ton tour. Une lettre déjà jouée aussi, et elle coûte un point.',
        'Qui finit un mot commence le suivant. Le plus gros score gagne.',
      ],
    },
    solo: {
      title: game.modes.solo,
      paragraphs: [
        'Tu as dix essais pour trouver un mot, et un de plus par lettre après la sixième.',
        'Tout coûte un essai : bonne lettre, mauvaise lettre, lettre déjà jouée ou faute de frappe. Si tu bloques, demande un conseil.',
      ],
    },
    houseRules: {
      title: 'Variantes',
      rule: ({ label, about }) => `${label} : ${about.charAt(0).toLowerCase()}${about.slice(1)}.`,
    },
    together: {
      title: 'Ensemble',
      paragraphs: [
        'Ouvre un salon : jusqu’à 100 personnes le rejoignent par téléphone ou ssh. Dans une course, tout le monde cherche le même Mot mystère. Le trouver rapporte un point, et un de plus par essai qui reste.',
      ],
    },
    spelling: {
      title: 'Orthographe',
      paragraphs: [
        'À l’entraînement, lis ou écoute la question, puis tape le mot entier. Un mot raté revient jusqu’à ce qu’il soit juste, puis encore un autre jour. Dans un test, chaque mot passe une seule fois, et tu as une note.',
      ],
    },
    words: {
      title: 'Mots',
      paragraphs: [
        'À la ligne Mots, choisis une langue, tape une liste ou ouvre un fichier : liste, classeur, document ou paquet Anki.',
        'Seules les lettres sont cachées. Une lettre sans accent découvre aussi ses formes avec accent, sauf si la langue les compte à part.',
      ],
    },
  },
} satisfies Messages['help'];
