import type { storageProblems as english } from '../../en/problems/storage.ts';

const CAUSES: Record<string, string> = {
  EACCES: 'l’accès est refusé',
  EDQUOT: 'le disque est plein',
  EEXIST: 'un fichier porte déjà ce nom',
  EFBIG: 'le disque est plein',
  ELOOP: 'ses liens tournent en rond',
  ENAMETOOLONG: 'le nom est trop long',
  ENOENT: 'le dossier ne peut pas être créé',
  ENOSPC: 'le disque est plein',
  ENOTDIR: 'un fichier porte déjà ce nom',
  EPERM: 'l’accès est refusé',
  EROFS: 'le disque est en lecture seule',
};

export function causeText(cause: string): string {
  return CAUSES[cause] ?? `le système signale ${cause}`;
}

export const storageProblems = {
  cannotSave: ({ path, cause }) =>
    `Impossible d’enregistrer dans ${path} : ${causeText(cause)}. Tu peux quand même jouer ; pour enregistrer ailleurs, définis WORDGUESS_HOME.`,
  cannotSaveThere: ({ path, cause }) =>
    `Impossible d’enregistrer dans ${path} : ${causeText(cause)}. Choisis un autre dossier.`,
  cannotExport: ({ path, cause }) =>
    `Impossible d’écrire ${path} : ${causeText(cause)}. Lance le jeu dans un autre dossier.`,
  cannotWriteOutput: ({ cause }) => `Impossible d’écrire le résultat : ${causeText(cause)}.`,
  skippedSavedFile: ({ path, cause }) =>
    `${path} est illisible et a été ignoré : ${cause ? causeText(cause) : 'ce n’est pas un fichier ordinaire'}.`,
  damagedSavedFile: ({ keptIn }) =>
    `Un fichier enregistré était abîmé. Seul le morceau abîmé est perdu, et il est gardé dans ${keptIn}`,
  newerSavedData: () =>
    'Certaines données viennent d’une version plus récente et restent intactes. Mets le jeu à jour pour t’en servir.',
  roomIsLive: ({ room }) =>
    `Le salon ${room} est encore ouvert dans une autre fenêtre. Continue là-bas, ou ferme-le d’abord.`,
  testIsLive: () => 'Ce test est encore en cours dans une autre fenêtre. Ramasse les copies là-bas.',
  roomIsGone: () => 'Ce salon a été fermé pour de bon dans une autre fenêtre.',
  erasedInOtherWindow: () =>
    'Cette partie a été effacée dans une autre fenêtre : elle n’est plus enregistrée.',
} satisfies typeof english;
