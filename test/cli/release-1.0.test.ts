// Version 1.0 printed these outputs and saved this folder. Add to them; never change them.
import { cpSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { fixture, tempFolder } from '../support/files.ts';
import { piped } from '../support/piped.ts';

const read = (name) => readFileSync(fixture(`release-1.0/${name}`), 'utf8');
const isNumbered = (line) => /^\d+\. /.test(line ?? '');

/** A numbered list may have grown at its end. The daily page shows today's date. */
function withoutAdditions(now, then) {
  const old = then.split('\n');
  const kept = [];
  for (const line of now.replace(/(?<=Date: \()[\d-]+/g, '2026-06-15').split('\n')) {
    const isAddition = isNumbered(line) && isNumbered(kept.at(-1)) && !isNumbered(old[kept.length]);
    if (!isAddition) kept.push(line);
  }
  return kept.join('\n');
}

test.each(Object.entries(JSON.parse(read('cases.json'))))(
  '%s is as in 1.0',
  (name, { args, typed, saved, status }) => {
    const home = tempFolder();
    if (saved) cpSync(fixture('release-1.0/home'), home, { recursive: true });
    // In `typed`, a space ends a line and an underscore is an empty one.
    const input = typed && `${typed.replaceAll(' ', '\n').replaceAll('_', '')}\n`;
    const now = piped(args.split(' '), input, { home, cwd: fixture('release-1.0') });
    const then = read(`output/${name}.txt`);
    if (args.includes('--json')) expect(JSON.parse(now.stdout)).toMatchObject(JSON.parse(then));
    else expect(withoutAdditions(now.stdout, then)).toBe(then);
    expect(now.status).toBe(status);
  },
);
