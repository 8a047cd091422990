import { type ChildProcess, spawn } from 'node:child_process';
import { isTranslation } from '../engine/clue.ts';
import type { Entry } from '../engine/setup.ts';
import { lazyPattern } from '../engine/text.ts';
import { Problem } from '../messages/problem.ts';
import { type Speaker, synthesizerOf } from './synthesizers.ts';

export type Voice = {
  /** Says the word and then its clue, if it has one, cutting off whatever was being said. Returns at once. */
  say(entry: Entry): void;
  stop(): void;
};

/** Synthesizers take `[[…]]` and control characters as commands, even on their standard input. */
const COMMAND = /[[\]\p{Cc}\p{Cf}]/gu;
/** Synthesizers guess at kanji, or cannot read them at all. */
const KANJI = /[\u4E00-\u9FFF]/;
const READING = /^[\u3041-\u30FF]+$/;
const BLANK = /_{2,}/g;
const LATIN = /[A-Z]/;
const otherLetter = lazyPattern(String.raw`(?!\p{sc=Latin})\p{L}`);

/** Finds the system's own voice for a language. Rejects with a `Problem` that says what to install. */
export async function findVoice(
  language = 'en',
  platform: NodeJS.Platform = process.platform,
): Promise<Voice> {
  const { id: synthesizer, speakerFor } = synthesizerOf(platform);
  const speaker = await speakerFor(language).catch(() => {
    throw new Problem({ code: 'noSynthesizer', synthesizer });
  });
  if (speaker) return voiceOf(speaker, language);
  throw new Problem({ code: 'noVoice', synthesizer, language });
}

/** A word in capitals alone would be spelled out. A sentence with a blank is said whole, as in a dictation. */
function speechOf({ word, written = word.toLowerCase(), also, clue }: Entry, language: string): string {
  const spoken = (KANJI.test(written) && also?.find((answer) => READING.test(answer))) || written;
  // The voice of a Latin alphabet would only name the letters of a clue in Japanese or Russian,
  // and a Spanish one would mispronounce a meaning in English.
  const canRead = clue && !(LATIN.test(word) && otherLetter().test(clue)) && !isTranslation(clue, language);
  const parts = canRead ? [spoken, clue.replace(BLANK, () => spoken)] : [spoken];
  return parts.map((part) => part.replace(COMMAND, ' ')).join('\n\n');
}

function voiceOf({ program, args, env }: Speaker, language: string): Voice {
  let speaking: ChildProcess | undefined;

  function stop(): void {
    speaking?.kill('SIGKILL');
    speaking = undefined;
    process.off('exit', stop);
  }

  function say(entry: Entry): void {
    stop();
    // The game goes on in silence if a voice fails: its clue is on the screen, and a key tries again.
    const ignore = (): void => {};
    try {
      const child = spawn(program, args, { env, stdio: ['pipe', 'ignore', 'ignore'], windowsHide: true });
      child.on('error', ignore).on('close', () => speaking === child && stop());
      // Without the line break `plant` would be said as `plan`, since espeak-ng 1.50 to 1.52 drops the last byte.
      child.stdin.on('error', ignore).end(`${speechOf(entry, language)}\n`);
      child.unref();
      speaking = child;
    } catch {
      return;
    }
    process.on('exit', stop);
  }

  return { say, stop };
}
