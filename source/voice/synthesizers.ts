import { execFile } from 'node:child_process';
import { join } from 'node:path';
import { baseLanguage } from '../engine/letters.ts';

/** A program that says what it reads on its standard input. Nothing of a word list is ever part of this. */
export type Speaker = {
  readonly program: string;
  readonly args: readonly string[];
  readonly env?: NodeJS.ProcessEnv;
};

export type Synthesizer = {
  /** Gives nothing if there is no voice for the language, and rejects if the program cannot be run. */
  speakerFor(language: string): Promise<Speaker | undefined>;
  readonly whenAbsent: string;
  /** How to come by another language's voice. */
  readonly advice: string;
};

/** Slower than talk, as a teacher dictates. */
const WORDS_A_MINUTE = '140';
const LONGEST_WAIT = 15_000;

const ESPEAK: Synthesizer = {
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
  whenAbsent: 'To hear the words, install espeak-ng (on Debian or Ubuntu: sudo apt install espeak-ng).',
  advice: 'espeak-ng --voices lists those that it has',
};

/** These sing, whisper or croak, and some come first in the list. */
const NOVELTY =
  /^(?:Albert|Bad News|Bahh|Bells|Boing|Bubbles|Cellos|Deranged|Eddy|Flo|Fred|Good News|Grandma|Grandpa|Hysterical|Jester|Junior|Kathy|Organ|Pipe Organ|Ralph|Reed|Rocko|Sandy|Shelley|Superstar|Trinoids|Whisper|Wobble|Zarvox)\b/;
const MAC_VOICE = /^(.+?)\s+([a-z]{2,3})[_-](\w+)\s+#/gm;

const SAY: Synthesizer = {
  async speakerFor(language) {
    const listing = (await outputOf({ program: 'say', args: ['-v', '?'] })) ?? '';
    const wanted = new Intl.Locale(language).maximize();
    const [best] = Array.from(listing.matchAll(MAC_VOICE))
      .filter(([, , spoken]) => spoken === wanted.language)
      .map(([, name = '', , region]) => ({
        name,
        flaws: 2 * Number(NOVELTY.test(name)) + Number(region !== wanted.region),
      }))
      .sort((one, other) => one.flaws - other.flaws);
    return best && { program: 'say', args: ['-v', best.name, '-r', WORDS_A_MINUTE, '-f', '-'] };
  },
  whenAbsent: 'To hear the words, put the say command of macOS (/usr/bin/say) back on the PATH.',
  advice: 'add one in System Settings, under Accessibility and Spoken Content',
};

/** It reads bytes, since to set the console's encoding would set the game's too. */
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
  whenAbsent: 'To hear the words, install Windows PowerShell.',
  advice: 'add one in Settings, under Time & language and Speech',
};

export function synthesizerOf(platform: NodeJS.Platform): Synthesizer {
  return platform === 'darwin' ? SAY : platform === 'win32' ? SYSTEM_SPEECH : ESPEAK;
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
