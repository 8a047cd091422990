import type { en } from './en/index.ts';
import type pageCatalog from './en/page-catalog.ts';
import type { shared } from './en/shared.ts';

/** Every sentence that a person reads, in one language. Each viewer is passed their own. */
export type Messages = typeof en;

/** The part that the guests' page has too. */
export type SharedMessages = typeof shared;

/** The guests' page loads this much of a catalog. */
export type PageMessages = typeof pageCatalog;
