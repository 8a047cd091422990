import type { PageMessages } from '../catalog.ts';
import { page } from './page.ts';
import { entryProblems } from './problems/entry.ts';
import { roomProblems } from './problems/room.ts';
import { shared } from './shared.ts';

export default { ...shared, page, problems: { ...entryProblems, ...roomProblems } } satisfies PageMessages;
