/** `cause` is the system's own code for an error, such as `ENOSPC`. */
type Failure = { path: string; cause: string };

const CAUSES: Record<string, string> = {
  EACCES: 'permission was denied',
  EDQUOT: 'the disk is full',
  EEXIST: 'a file is in the way',
  EFBIG: 'the disk is full',
  ELOOP: 'its links go round in a circle',
  ENAMETOOLONG: 'the name is too long',
  ENOENT: 'the folder cannot be made',
  ENOSPC: 'the disk is full',
  ENOTDIR: 'a file is in the way',
  EPERM: 'permission was denied',
  EROFS: 'the disk is read-only',
};

export function causeText(cause: string): string {
  return CAUSES[cause] ?? `the system reported ${cause}`;
}

export const storageProblems = {
  cannotSave: ({ path, cause }: Failure): string =>
    `Cannot save to ${path}: ${causeText(cause)}. You can still play; set WORDGUESS_HOME to save somewhere else.`,
  cannotSaveThere: ({ path, cause }: Failure): string =>
    `Cannot save to ${path}: ${causeText(cause)}. Choose another folder.`,
  cannotExport: ({ path, cause }: Failure): string =>
    `Cannot write ${path}: ${causeText(cause)}. Start the game in another folder.`,
  cannotWriteOutput: ({ cause }: { cause: string }): string =>
    `Cannot write the output: ${causeText(cause)}.`,
  /** With no cause, the path is a folder, a pipe or a device. */
  skippedSavedFile: ({ path, cause }: { path: string; cause?: string }): string =>
    `Skipped ${path}, which cannot be read: ${cause ? causeText(cause) : 'it is not an ordinary file'}.`,
  damagedSavedFile: ({ keptIn }: { keptIn: string }): string =>
    `A saved file was damaged. Only the damaged part is lost, and it is kept in ${keptIn}`,
  newerSavedData: (): string =>
    'Some saved data is from a newer version and was left alone. Update the game to use it.',
  roomIsLive: ({ room }: { room: string }): string =>
    `The room ${room} is still open in another window. Go on there, or close it there first.`,
  testIsLive: (): string => 'That test is still going on in another window. Collect the papers there.',
  roomIsGone: (): string => 'That room has been closed for good in another window.',
  erasedInOtherWindow: (): string => 'This game was erased in another window, so it is no longer saved.',
};
