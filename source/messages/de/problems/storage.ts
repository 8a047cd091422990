import type * as English from '../../en/problems/storage.ts';

const CAUSES: Record<string, string> = {
  EACCES: 'Zugriff verweigert',
  EDQUOT: 'Speicher voll',
  EEXIST: 'Eine Datei ist im Weg',
  EFBIG: 'Speicher voll',
  ELOOP: 'Die Links führen im Kreis',
  ENAMETOOLONG: 'Name zu lang',
  ENOENT: 'Der Ordner lässt sich nicht anlegen',
  ENOSPC: 'Speicher voll',
  ENOTDIR: 'Eine Datei ist im Weg',
  EPERM: 'Zugriff verweigert',
  EROFS: 'Laufwerk schreibgeschützt',
};

/** It always follows a colon. */
export function causeText(cause: string): string {
  return CAUSES[cause] ?? `Das System meldet ${cause}`;
}

export const storageProblems = {
  cannotSave: ({ path, cause }) =>
    `Speichern in ${path} geht nicht: ${causeText(cause)}. Spielen kannst du trotzdem. Mit WORDGUESS_HOME speicherst du woanders.`,
  cannotSaveThere: ({ path, cause }) =>
    `Speichern in ${path} geht nicht: ${causeText(cause)}. Wähle einen anderen Ordner.`,
  cannotExport: ({ path, cause }) =>
    `${path} lässt sich nicht schreiben: ${causeText(cause)}. Starte das Spiel in einem anderen Ordner.`,
  cannotWriteOutput: ({ cause }) => `Die Ausgabe lässt sich nicht schreiben: ${causeText(cause)}.`,
  skippedSavedFile: ({ path, cause }) =>
    `${path} ist nicht lesbar und wurde ausgelassen: ${cause ? causeText(cause) : 'Es ist keine normale Datei'}.`,
  damagedSavedFile: ({ keptIn }) =>
    `Eine gespeicherte Datei war beschädigt. Nur der beschädigte Teil fehlt. Er liegt in ${keptIn}`,
  newerSavedData: () =>
    'Manche Daten stammen aus einer neueren Version und bleiben, wie sie sind. Aktualisiere das Spiel, um sie zu nutzen.',
  roomIsLive: ({ room }) =>
    `Der Raum ${room} ist noch in einem anderen Fenster offen. Mach dort weiter oder schließ ihn erst.`,
  testIsLive: () => 'Der Test läuft noch in einem anderen Fenster. Sammle die Arbeiten dort ein.',
  roomIsGone: () => 'Der Raum wurde in einem anderen Fenster für immer geschlossen.',
  erasedInOtherWindow: () =>
    'Dieses Spiel wurde in einem anderen Fenster gelöscht und wird nicht mehr gespeichert.',
} satisfies typeof English.storageProblems;
