import type { SharedMessages } from '../catalog.ts';
import { board } from './board.ts';
import { format } from './format.ts';
import { game } from './game.ts';
import { offers } from './offers.ts';
import { race } from './race.ts';
import { results } from './results.ts';
import { room } from './room.ts';
import { spelling } from './spelling.ts';

export const shared = { board, format, game, offers, race, results, room, spelling } satisfies SharedMessages;
