import type * as english from '../../en/problems/storage.ts';

const CAUSES: Record<string, string> = {
  EACCES: 'no hay permiso',
  EDQUOT: 'el disco está lleno',
  EEXIST: 'un archivo lo impide',
  EFBIG: 'el disco está lleno',
  ELOOP: 'sus enlaces forman un bucle',
  ENAMETOOLONG: 'el nombre es muy largo',
  ENOENT: 'no se puede crear la carpeta',
  ENOSPC: 'el disco está lleno',
  ENOTDIR: 'un archivo lo impide',
  EPERM: 'no hay permiso',
  EROFS: 'el disco es de solo lectura',
};

export function causeText(cause: string): string {
  return CAUSES[cause] ?? `el sistema dio el error ${cause}`;
}

export const storageProblems = {
  cannotSave: ({ path, cause }) =>
    `No se puede guardar en ${path}: ${causeText(cause)}. Aun así puedes jugar; define WORDGUESS_HOME para guardar en otra carpeta.`,
  cannotSaveThere: ({ path, cause }) =>
    `No se puede guardar en ${path}: ${causeText(cause)}. Elige otra carpeta.`,
  cannotExport: ({ path, cause }) =>
    `No se puede escribir ${path}: ${causeText(cause)}. Abre el juego en otra carpeta.`,
  cannotWriteOutput: ({ cause }) => `No se puede escribir la salida: ${causeText(cause)}.`,
  skippedSavedFile: ({ path, cause }) =>
    `Se omitió ${path}, que no se puede leer: ${cause ? causeText(cause) : 'no es un archivo normal'}.`,
  damagedSavedFile: ({ keptIn }) =>
    `Un archivo guardado estaba dañado. Solo se pierde la parte dañada, que queda en ${keptIn}`,
  newerSavedData: () =>
    'Hay datos guardados por una versión más nueva, y no se tocaron. Actualiza el juego para usarlos.',
  roomIsLive: ({ room }) => `La sala ${room} sigue abierta en otra ventana. Sigue allí, o ciérrala primero.`,
  testIsLive: () => 'Ese examen sigue en marcha en otra ventana. Recoge las hojas allí.',
  roomIsGone: () => 'Esa sala se cerró para siempre en otra ventana.',
  erasedInOtherWindow: () => 'Esta partida se borró en otra ventana, así que ya no se guarda.',
} satisfies typeof english.storageProblems;
