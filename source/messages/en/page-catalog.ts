import { page } from './page.ts';
import { entryProblems } from './problems/entry.ts';
import { roomProblems } from './problems/room.ts';
import { shared } from './shared.ts';

/** The guests' web page loads only this part of the catalog. */
export default { ...shared, page, problems: { ...entryProblems, ...roomProblems } };
