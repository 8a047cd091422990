import { readdirSync, readFileSync } from 'node:fs';

const LICENCE_FILE = /^(licen[cs]es?|copying|notice)([.-]|$)/i;

// ODC-BY asks for its text or its address, and the packages of words give neither.
const INTRODUCTION = `dictionaries/en.txt is drawn from SCOWL: see words/SCOWL-COPYRIGHT.
The other dictionaries hold words from OpenSubtitles by way of OPUS, under the Open Data Commons
Attribution License (ODC-BY): https://opendatacommons.org/licenses/by/1-0/
Those dictionaries, program.js, libraries/ and page/ include the packages below.`;

/** The licence of every package that has code or words in dist/, given the files that went into it. */
export function noticesText(inputs) {
  return [INTRODUCTION, ...packageNotices(inputs)].join(`\n\n${'='.repeat(78)}\n\n`);
}

/** One notice for each package that any of these files belongs to. */
export function packageNotices(inputs) {
  const folders = new Set(
    inputs.map((input) => /^.*node_modules\/(@[^/]+\/)?[^/]+/.exec(input)?.[0]).filter(Boolean),
  );
  return [...folders].sort().map(noticeOf);
}

function noticeOf(folder) {
  const manifest = JSON.parse(readFileSync(`${folder}/package.json`, 'utf8'));
  // ssh2 names its licence in npm's older form, a list.
  const { name, version, author, license = manifest.licenses[0].type } = manifest;
  // meow lists the packages that it bundles in a file of its own.
  const places = name === 'meow' ? [folder, `${folder}/build`] : [folder];
  const texts = places.flatMap((place) =>
    readdirSync(place)
      .filter((file) => LICENCE_FILE.test(file))
      .map((file) => readFileSync(`${place}/${file}`, 'utf8').trim()),
  );
  return [
    `${name} ${version} (${license})`,
    ...(texts.length > 0 ? texts : [standardNotice(name, license, author)]),
  ].join('\n\n');
}

/** For a package that names its licence but ships no copy of it. */
function standardNotice(name, license, author) {
  if (license !== 'MIT' || !author) throw new Error(`${name} has no licence file to pass on`);
  const terms = readFileSync('LICENSE', 'utf8');
  return `Copyright (c) ${author.name ?? author}\n\n${terms.slice(terms.indexOf('Permission')).trim()}`;
}
