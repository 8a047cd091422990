import { execFile } from 'node:child_process';
import { join } from 'node:path';
import { baseLanguage } from '../engine/letters.ts';

/** A program that says what it reads on its standard input. No text from a word list is ever in its arguments. */
export type Speaker = {
  readonly program: string;
  readonly args: readonly string[];
  readonly env?: NodeJS.ProcessEnv;
};

export type Synthesizer = {
  readonly id: 'espeak' | 'macos' | 'windows';
  /** Gives nothing if there is no voice for the language, and rejects if the program cannot be run. */
  speakerFor(language: string): Promise<Speaker | undefined>;
};

/** A teacher dictates more slowly than people talk. */
const WORDS_A_MINUTE = '140';
const LONGEST_WAIT = 15_000;

const ESPEAK: Synthesizer = {
  id: 'espeak',
  async speakerFor(language) {
    for (const voice of new Set([language.toLowerCase(), baseLanguage(language)])) {
      const speaker = {
        program: 'espeak-ng',
        args: ['-b', '1', '-v', voice, '-s', WORDS_A_MINUTE, '--stdin'],
      };
      if ((await outputOf({ ...speaker, args: ['-q', ...speaker.args] })) !== undefined) return speaker;
    }
    return undefined;
  },
};

/**
 * These are ordinary voices of the languages in which macOS also has voices that sing, whisper or croak.
 * The bad ones cannot be listed, since macOS translates their names: Good News is also Bonnes nouvelles.
 */
const GOOD_MAC_VOICES = {
  de: 'Anna Helena Markus Martin Petra Viktor Yannick',
  en: 'Alex Allison Ava Daniel Evan Fiona Jamie Karen Kate Lee Moira Nathan Oliver Rishi Samantha Serena Susan Tessa Tom Veena Zoe',
  es: 'Angélica Carlos Diego Francisca Jorge Juan Marisol Monica Mónica Paulina Soledad',
  fi: 'Onni Satu',
  fr: 'Amelie Amélie Audrey Aurelie Aurélie Chantal Daniel Marie Nicolas Thomas',
  it: 'Alice Emma Federica Luca Paola',
  ja: 'Hattori Kyoko O-Ren Otoya',
  ko: 'Sora Yuna',
  pt: 'Catarina Felipe Fernanda Joana Joaquim Luciana',
  zh: 'Mei-Jia Meijia Sin-ji Sinji Ting-Ting Tingting',
};
const MAC_VOICE = /^(.+?)\s+([a-z]{2,3})[_-](\w+)\s+#/gm;

const SAY: Synthesizer = {
  id: 'macos',
  async speakerFor(language) {
    const listing = (await outputOf({ program: 'say', args: ['-v', '?'] })) ?? '';
    const wanted = new Intl.Locale(language).maximize();
    const [best] = Array.from(listing.matchAll(MAC_VOICE))
      .filter(([, , spoken]) => spoken === wanted.language)
      .map(([, name = '', , region]) => ({
        name,
        flaws: 2 * Number(!isGoodMacVoice(name)) + Number(region !== wanted.region),
      }))
      .sort((one, other) => one.flaws - other.flaws);
    return best && { program: 'say', args: ['-v', best.name, '-r', WORDS_A_MINUTE, '-f', '-'] };
  },
};

/** A name may go on with a quality or a region, as in `Thomas (Enhanced)`. */
function isGoodMacVoice(name: string): boolean {
  const [firstWord = ''] = name.normalize().split(/\s/);
  return Object.values(GOOD_MAC_VOICES).some((names) => names.split(' ').includes(firstWord));
}

/** The script reads bytes, since to set the console's encoding would set the game's too. */
const SPEECH_SCRIPT = [
  "$ErrorActionPreference = 'Stop'",
  'Add-Type -AssemblyName System.Speech',
  '$speech = New-Object System.Speech.Synthesis.SpeechSynthesizer',
  '$tag = $env:WORDGUESS_VOICE',
  '$voices = @($speech.GetInstalledVoices() | Where-Object Enabled | ForEach-Object VoiceInfo)',
  "$voices = @($voices | Where-Object { $_.Culture.Name.Split('-')[0] -eq $tag.Split('-')[0] })",
  'if ($voices.Count -eq 0) { exit 1 }',
  '$speech.SelectVoice(@($voices | Sort-Object { $_.Culture.Name -ne $tag })[0].Name)',
  '$speech.Rate = -2',
  '$text = [IO.StreamReader]::new([Console]::OpenStandardInput(), [Text.Encoding]::UTF8).ReadToEnd()',
  'if ($text) { $speech.Speak($text) }',
].join('; ');

const SYSTEM_SPEECH: Synthesizer = {
  id: 'windows',
  async speakerFor(language) {
    const speaker = {
      // Windows would look for a bare name in the current folder first.
      program: join(
        process.env.SystemRoot ?? 'C:\\Windows',
        'System32/WindowsPowerShell/v1.0/powershell.exe',
      ),
      args: ['-NoProfile', '-NonInteractive', '-Command', SPEECH_SCRIPT],
      env: { ...process.env, WORDGUESS_VOICE: language },
    };
    return (await outputOf(speaker)) === undefined ? undefined : speaker;
  },
};

export function synthesizerOf(platform: NodeJS.Platform): Synthesizer {
  if (platform === 'darwin') return SAY;
  return platform === 'win32' ? SYSTEM_SPEECH : ESPEAK;
}

/** Runs a program with nothing to say. Gives nothing if it ends in failure, and rejects if it cannot be run. */
function outputOf({ program, args, env }: Speaker): Promise<string | undefined> {
  return new Promise((resolve, reject) => {
    const child = execFile(
      program,
      args,
      { env, timeout: LONGEST_WAIT, windowsHide: true },
      (error, output) => {
        if (error && typeof error.code !== 'number') reject(error);
        else resolve(error ? undefined : output);
      },
    );
    child.stdin?.end();
  });
}
