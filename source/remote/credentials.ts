import { createHash, randomInt, timingSafeEqual } from 'node:crypto';
import ssh2 from 'ssh2';
import { builtInWords } from '../storage/built-in.ts';
import type { DataFolder } from '../storage/data-folder.ts';
import { keptHostKey } from '../storage/host-key.ts';

export type HostKey = { readonly privateKey: string; readonly fingerprint: string };

const WORDS_IN_A_CODE = 3;

/** The words are short, so that the code fits a window in large letters. */
export function codeWords(root: URL): string[] {
  const words = builtInWords(root).map(({ word }) => word.toLowerCase());
  return [...new Set(words.filter((word) => /^[a-z]{3,5}$/.test(word)))];
}

export function newJoinCode(root: URL): string {
  const words = codeWords(root);
  return Array.from({ length: WORDS_IN_A_CODE }, () => words[randomInt(words.length)]).join('-');
}

/** Digests are compared, so that the time taken tells nothing of the code, not even its length. */
export function isJoinCode(code: string, given: string): boolean {
  return timingSafeEqual(digestOf(code), digestOf(given.toLowerCase()));
}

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
  return `SHA256:${digestOf(key.getPublicSSH()).toString('base64').replace(/=+$/, '')}`;
}

function digestOf(data: string | Buffer): Buffer {
  return createHash('sha256').update(data).digest();
}
