import type { DataFolder } from './data-folder.ts';

const FILE = 'host-key';

/** The server's private key is kept, so that ssh knows this host next time. */
export function keptHostKey(
  folder: DataFolder,
  isSound: (key: string) => boolean,
  create: () => string,
): string {
  const kept = folder.read(FILE);
  if (kept !== undefined && isSound(kept)) return kept;
  if (kept !== undefined) folder.setAside(FILE);
  const key = create();
  folder.attempt(() => folder.write(FILE, key));
  return key;
}
