import type { en } from './en/index.ts';

/** Every sentence that a person reads, in one language. Each viewer is passed their own. */
export type Messages = typeof en;
