import type { Messages } from '../../catalog.ts';
import { builtInProblems } from './built-in.ts';
import { entryProblems } from './entry.ts';
import { inputProblems } from './input.ts';
import { networkProblems } from './network.ts';
import { hostProblems, roomProblems } from './room.ts';
import { storageProblems } from './storage.ts';
import { usageProblems } from './usage.ts';
import { voiceProblems } from './voice.ts';
import { wordFileProblems } from './word-files.ts';

export const problems = {
  ...builtInProblems,
  ...entryProblems,
  ...hostProblems,
  ...inputProblems,
  ...networkProblems,
  ...roomProblems,
  ...storageProblems,
  ...usageProblems,
  ...voiceProblems,
  ...wordFileProblems,
} satisfies Messages['problems'];
