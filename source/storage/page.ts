import { readFileSync } from 'node:fs';

/** Reads one of the files of the guests' web page. `root` is the package's folder. */
export function pageFile(root: URL, name: string): Buffer {
  return readFileSync(new URL(`dist/page/${name}`, root));
}
