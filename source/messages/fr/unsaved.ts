import type { Messages } from '../catalog.ts';
import { causeText } from './problems/storage.ts';

export const unsaved = {
  reminder: (cause) => `Non enregistré : ${causeText(cause)}.`,
  savedAfterAll: 'Tout est enregistré maintenant.',
  title: 'Non enregistré',
  question: (cause) => `Tes dernières parties et notes ne sont pas enregistrées : ${causeText(cause)}.`,
  goBack: 'Retour',
  tryAgain: 'Réessayer',
  saveElsewhere: 'Enregistrer ailleurs',
  lose: 'Quitter et les perdre',
  folderAdvice: 'Tape ou glisse ici un dossier d’un autre disque, comme une clé USB.',
  folderPrompt: 'Dossier : ',
  savedIn: (path, home) =>
    `Enregistré dans ${path}. Pour t’en servir, copie ses dossiers dans ${home}, ou mets ce chemin dans WORDGUESS_HOME.`,
  lost: (cause) => `Les dernières parties et notes n’ont pas été enregistrées : ${causeText(cause)}.`,
} satisfies Messages['unsaved'];
