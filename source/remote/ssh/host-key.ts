import { createHash } from 'node:crypto';
import ssh2 from 'ssh2';
import type { DataFolder } from '../../storage/data-folder.ts';
import { keptHostKey } from '../../storage/host-key.ts';

export type HostKey = { readonly privateKey: string; readonly fingerprint: string };

export function hostKeyIn(folder: DataFolder): HostKey {
  const privateKey = keptHostKey(folder, (key) => fingerprintOf(key) !== undefined, newKey);
  return { privateKey, fingerprint: fingerprintOf(privateKey) ?? '' };
}

/** About one key in 200 that ssh2 makes is one that it cannot read. */
function newKey(): string {
  const key = ssh2.utils.generateKeyPairSync('ed25519').private;
  return fingerprintOf(key) ? key : newKey();
}

function fingerprintOf(privateKey: string): string | undefined {
  const key = ssh2.utils.parseKey(privateKey);
  if (key instanceof Error || key?.type !== 'ssh-ed25519' || !key.isPrivateKey()) return undefined;
  return `SHA256:${createHash('sha256').update(key.getPublicSSH()).digest('base64').replace(/=+$/, '')}`;
}
