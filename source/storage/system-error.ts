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

export function codeOf(error: unknown): string | undefined {
  return error instanceof Error && 'code' in error ? String(error.code) : undefined;
}

/** Throws again anything that the system did not raise, since that is a fault of ours. */
export function causeOf(error: unknown): string {
  const code = codeOf(error);
  if (code === undefined) throw error;
  return CAUSES[code] ?? `the system reported ${code}`;
}
