import type { Messages } from '../catalog.ts';
import { causeText } from './problems/storage.ts';

export const unsaved = {
  reminder: (cause) => `Nicht gespeichert: ${causeText(cause)}.`,
  savedAfterAll: 'Jetzt ist alles gespeichert.',
  title: 'Nicht gespeichert',
  question: (cause) => `Deine letzten Spiele und Ergebnisse sind nicht gespeichert: ${causeText(cause)}.`,
  goBack: 'Zurück',
  tryAgain: 'Noch einmal versuchen',
  saveElsewhere: 'Woanders speichern',
  lose: 'Ohne Speichern beenden',
  folderAdvice:
    'Gib einen Ordner auf einem anderen Laufwerk an, etwa einem USB-Stick, oder zieh ihn hierher.',
  folderPrompt: 'Ordner: ',
  savedIn: (path, home) =>
    `Gespeichert in ${path}. Um damit weiterzumachen, kopiere die Ordner darin nach ${home} oder setze WORDGUESS_HOME darauf.`,
  lost: (cause) => `Die letzten Spiele und Ergebnisse wurden nicht gespeichert: ${causeText(cause)}.`,
} satisfies Messages['unsaved'];
