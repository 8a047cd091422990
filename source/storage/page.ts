import { readFileSync } from 'node:fs';

/** One of the files of the guests' web page. `root` is the package's folder. */
export function pageFile(root: URL, name: string): Buffer {
  return readFileSync(new URL(`dist/page/${name}`, root));
}
