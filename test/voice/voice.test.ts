import { execFileSync, spawnSync } from 'node:child_process';
import { chmodSync, existsSync, readFileSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { buildSync } from 'esbuild';
import { afterEach, describe, expect, onTestFinished, test, vi } from 'vitest';
import { spokenLanguageOf } from '../../source/voice/language.ts';
import { findVoice } from '../../source/voice/voice.ts';
import { ROOT, tempFolder, wordFile } from '../support/files.ts';
import { visit } from '../support/learning.ts';
import { testMachine } from '../support/machine.ts';
import { rejectionOf } from '../support/messages.ts';

const hasNoShell = process.platform === 'win32';
const ESPEAK = spawnSync('sh', ['-c', 'command -v espeak-ng'], { encoding: 'utf8' }).stdout?.trim();
const lacksEspeak = !ESPEAK && process.env.WORDGUESS_TEST_TOOLS !== 'required';
if (lacksEspeak) process.stderr.write('Skipped the tests of the real voice: espeak-ng is not installed.\n');

afterEach(() => vi.unstubAllEnvs());

/** Puts a script in a program's place. Gives the way to read the files that it writes in `$HERE`. */
function standIn(name, script) {
  const folder = tempFolder({ [name]: `#!/bin/sh\n${script}\n` });
  chmodSync(join(folder, name), 0o755);
  vi.stubEnv('HERE', folder);
  vi.stubEnv('SystemRoot', folder);
  vi.stubEnv('PATH', folder + delimiter + process.env.PATH);
  return (file) => (existsSync(join(folder, file)) ? readFileSync(join(folder, file), 'utf8') : '');
}

describe.skipIf(lacksEspeak)('with the real espeak-ng', () => {
  const phonemesOf = (text, voice = 'en') =>
    execFileSync(ESPEAK, ['-q', '-x', '-v', voice, '--stdin'], { input: text, encoding: 'utf8' });

  /** What it would say, as phonemes in place of sound. */
  async function heardDuring(speak) {
    const read = standIn(
      'espeak-ng',
      `[ "$1" = -q ] && exec "${ESPEAK}" "$@"; "${ESPEAK}" -q -x "$@" > "$HERE/part"; mv "$HERE/part" "$HERE/said"`,
    );
    await speak();
    await expect.poll(() => read('said')).not.toBe('');
    return read('said');
  }

  const heard = (entry, language) =>
    heardDuring(async () =>
      (await findVoice(language)).say({ word: entry.written?.toUpperCase(), ...entry }),
    );

  test.each(['practice', 'test'])('%s --speak says a word in the language of its script', async (game) => {
    const said = await heardDuring(async () => {
      const { match } = await visit(testMachine(), game, wordFile('собака\nкошка'), '--speak');
      onTestFinished(match.link.subscribe(() => {}));
      expect(JSON.stringify(match.link.snapshot())).not.toMatch(/собака/i);
    });
    expect(said).toBe(phonemesOf('собака', 'ru'));
  });

  test.each([
    [{ written: 'their', clue: 'belonging to them' }, undefined, 'their. Belonging to them'],
    [{ written: 'pingüino' }, 'es', 'pingüino'],
    [{ written: 'abeja', clue: 'bee' }, 'es', 'abeja'],
    [{ written: 'schön' }, 'de-AT', 'schön'],
    [{ word: 'US' }, undefined, 'us'],
    [{ written: 'sat', clue: 'The cat ___ down' }, undefined, 'sat. The cat sat down'],
    [{ written: 'friend', clue: '友達' }, undefined, 'friend'],
    [{ written: '友達', also: ['ともだち'] }, 'ja', 'ともだち'],
  ])('%j in %s sounds like %s', async (entry, language, text) => {
    expect(await heard(entry, language)).toBe(phonemesOf(text, language?.slice(0, 2)));
  });

  test.each([
    ['[[dog]]', 'dog'],
    ['\u00010A dog', '0A dog'],
    ['--version', '--version'],
    ['$(echo dog)', '$(echo dog)'],
  ])('%j is only words', async (written, text) => {
    expect(await heard({ written })).toBe(phonemesOf(text));
  });

  test('a language with no voice is named', async () => {
    expect(await rejectionOf(findVoice('yo'))).toMatch(/^This computer has no voice for Yoruba: /);
  });
});

test.each([
  [['猫', 'ねこ'], undefined, 'ja'],
  [['猫', '狗'], undefined, 'zh'],
  [['КІТ'], 'uk', 'uk'],
  [['CAT', 'DOG', 'Π'], undefined, undefined],
])('%j in %s is spoken in %s', (words, language, spoken) => {
  expect(spokenLanguageOf({ entries: words.map((word) => ({ word })), language })).toBe(spoken);
});

test('with no synthesizer, one sentence says what to install', async () => {
  vi.stubEnv('PATH', tempFolder());
  expect(await rejectionOf(findVoice('en', 'linux'))).toMatch(/^To hear the words, install espeak-ng/);
});

describe.skipIf(hasNoShell)('with a stand-in', () => {
  const LONG_SPEECH = '[ "$1" = -q ] && exit; echo $$ >> "$HERE/pids"; exec sleep 30';
  const pidsIn = (read) => read('pids').split('\n').filter(Boolean);
  // An orphan that nobody has collected is silent too.
  const isSpeaking = (pid) =>
    /^[^Z]/.test(spawnSync('ps', ['-o', 'stat=', '-p', pid]).stdout.toString().trim());

  test('a new word cuts off the last, and so does stop', async () => {
    const read = standIn('espeak-ng', LONG_SPEECH);
    const voice = await findVoice('en', 'linux');
    for (const count of [1, 2]) {
      voice.say({ word: 'CAT' });
      await expect.poll(() => pidsIn(read).length).toBe(count);
    }
    await expect.poll(() => pidsIn(read).map(isSpeaking)).toEqual([false, true]);
    voice.stop();
    await expect.poll(() => pidsIn(read).map(isSpeaking)).toEqual([false, false]);
  });

  test('speech neither keeps the program running nor outlives it', async () => {
    const read = standIn('espeak-ng', LONG_SPEECH);
    const contents = `
      import { existsSync } from 'node:fs';
      import { findVoice } from './source/voice/voice.ts';
      (await findVoice('en', 'linux')).say({ word: 'CAT' });
      while (!existsSync(process.env.HERE + '/pids')) await new Promise(setImmediate);`;
    const stdin = { contents, resolveDir: ROOT.pathname };
    const [{ text }] = buildSync({
      stdin,
      bundle: true,
      write: false,
      platform: 'node',
      format: 'esm',
    }).outputFiles;
    execFileSync(process.execPath, ['--input-type=module'], { input: text, timeout: 20_000 });
    await expect.poll(() => pidsIn(read).map(isSpeaking)).toEqual([false]);
  });

  test('macOS is asked for an ordinary voice of the language and its region', async () => {
    const listing = [
      'Albert              en_US    # Hello!',
      'Daniel              en_GB    # Hello!',
      'Eddy (German (Germany)) de_DE    # Hallo!',
      'Samantha            en_US    # Hello!',
    ].join('\n');
    const read = standIn('say', `[ "$2" = '?' ] && exec echo '${listing}'; echo "$2: $(cat)" > "$HERE/said"`);
    for (const [language, name] of [
      ['en', 'Samantha'],
      ['en-GB', 'Daniel'],
      ['de', 'Eddy (German (Germany))'],
    ]) {
      (await findVoice(language, 'darwin')).say({ word: 'CAT' });
      await expect.poll(() => read('said')).toBe(`${name}: cat\n`);
    }
    expect(await rejectionOf(findVoice('fr', 'darwin'))).toMatch(/no voice for French: add one/);
  });

  test.each(['plant', 'cats', 'café'])(
    'an espeak-ng that drops the last byte says all of %s',
    async (written) => {
      const read = standIn(
        'espeak-ng',
        '[ "$1" = -q ] && exit; cat > "$HERE/all"; head -c $(($(wc -c < "$HERE/all") - 1)) "$HERE/all" > "$HERE/said"',
      );
      (await findVoice('en', 'linux')).say({ word: written.toUpperCase(), written });
      await expect.poll(() => read('said')).toBe(written);
    },
  );

  test.each([
    ['en', 'Samantha'],
    ['en-GB', 'Daniel (Anglais (R.-U.))'],
    ['en-NZ', 'Daniel (Anglais (R.-U.))'],
    ['fr', 'Thomas'],
    ['fr-CA', 'Amélie'],
    ['es', 'Mónica'],
    ['pl', 'Zosia'],
  ])('a Mac that translates the names of its singing voices says %s with %s', async (language, name) => {
    const listing = [
      'Abuela (Español (España)) es_ES    # ¡Hola!',
      'Amélie              fr_CA    # Bonjour!',
      'Bonnes nouvelles    en_US    # Hello!',
      'Buenas noticias     en_US    # Hello!',
      'Cloches             en_US    # Hello!',
      'Daniel (Anglais (R.-U.)) en_GB    # Hello!',
      'Jacques             fr_FR    # Bonjour!',
      'Mónica              es_ES    # ¡Hola!',
      'Samantha            en_US    # Hello!',
      'Thomas              fr_FR    # Bonjour!',
      'Zosia               pl_PL    # Witaj!',
    ].join('\n');
    const read = standIn('say', `[ "$2" = '?' ] && exec echo '${listing}'; echo "$2" > "$HERE/voice"`);
    (await findVoice(language, 'darwin')).say({ word: 'CAT' });
    await expect.poll(() => read('voice')).toBe(`${name}\n`);
  });

  test('Windows is given the language and the word as data', async () => {
    const read = standIn(
      'System32/WindowsPowerShell/v1.0/powershell.exe',
      '[ "$WORDGUESS_VOICE" = es-MX ] || exit 1; echo "$@" > "$HERE/script"; cat > "$HERE/said"',
    );
    (await findVoice('es-MX', 'win32')).say({ word: 'AÑO' });
    await expect.poll(() => read('said')).toBe('año\n');
    expect(read('script')).not.toMatch(/año|es-MX|"/);
    expect(await rejectionOf(findVoice('fr', 'win32'))).toMatch(/no voice for French/);
  });
});
