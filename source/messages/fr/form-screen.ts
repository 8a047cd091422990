import type { Messages } from '../catalog.ts';
import { number, plural } from './format.ts';

export const formScreen = {
  setUp: 'Options',
  moreOptions: 'Plus d’options…',
  noneYet: 'rien pour l’instant',
  savedAs: (path) => `enregistré dans ${path}`,
  allSections: 'Toutes',

  filePicker: {
    title: 'Fichier de mots',
    prompt: 'Chemin :',
    placeholder: 'tape, glisse ou choisis',
    folder: (path) => `Dans ${path}`,
    noMatch: 'Aucun nom ne commence ainsi.',
    recent: 'récent',
  },

  listEditor: {
    help: 'Un mot par ligne, avec un indice si tu veux : loutre - elle nage',
    placeholder: 'tape ou colle',
    lineCount: (count) => plural(count, 'ligne'),
    pasteTooLong: (limit) => `Colle moins de ${number(limit)} caractères, ou utilise un fichier.`,
  },

  keys: {
    browse: 'parcourir',
    change: 'changer',
    clue: 'indice',
    complete: 'compléter',
    done: 'fini',
    edit: 'modifier',
    list: 'liste',
    newLine: 'à la ligne',
    open: 'ouvrir',
    show: 'voir',
    tickSeveral: 'cocher',
    usedBefore: 'déjà utilisés',
  },
} satisfies Messages['formScreen'];
