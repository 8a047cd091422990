import { readdirSync, readFileSync } from 'node:fs';

/** Reads the files of the guests' web page, by name. `root` is the package's folder. */
export function pageFiles(root: URL): Map<string, Buffer> {
  const folder = new URL('dist/page/', root);
  return new Map(readdirSync(folder).map((name) => [name, readFileSync(new URL(name, folder))]));
}
