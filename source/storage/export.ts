import { writeFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { printable } from '../engine/text.ts';
import { Problem } from '../messages/problem.ts';
import { causeOf, codeOf } from './system-error.ts';

/** Writes a new file in the current folder, never over another, and gives its path. */
export function exportWorkbook(name: string, bytes: Uint8Array): string {
  for (let copy = 1; ; copy++) {
    const path = resolve(`${name}${copy > 1 ? `-${copy}` : ''}.xlsx`);
    try {
      writeFileSync(path, bytes, { flag: 'wx', mode: 0o600 });
      return path;
    } catch (error) {
      if (codeOf(error) !== 'EEXIST')
        throw new Problem({ code: 'cannotExport', path: printable(path), cause: causeOf(error) });
    }
  }
}
