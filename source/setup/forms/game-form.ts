import { isSpelling } from '../../engine/rules.ts';
import { readHistory } from '../../storage/history.ts';
import { storedRooms } from '../../storage/rooms.ts';
import { rememberedChoices } from '../../storage/settings.ts';
import type { Form } from '../destination.ts';
import { isDrawnGame, USUAL_ROUNDS } from '../draw.ts';
import { rememberedLists, settingsIn, usedLists } from '../list-settings.ts';
import type { Machine } from '../machine.ts';
import { type Options, type Request, useOf } from '../request.ts';
import { hostedGameFrom } from '../values.ts';
import { type Field, fieldsOf, requestIn, type Start, when } from './field.ts';
import { choiceRow, type Row, typedIn, type Values } from './form.ts';
import { languageRow } from './language-rows.ts';
import { optionField, optionRows } from './option-fields.ts';
import {
  classField,
  duelPlayersField,
  hostPlayersField,
  nameField,
  rememberedPlayer,
} from './player-fields.ts';
import { drawnRoundsField, limitField, wholeListField } from './rounds-field.ts';
import { optionsOfGame, WordsField } from './words-field.ts';

type Page = 'duel' | 'solo' | 'test' | 'host';

/** A room that is open cannot move to another address. */
const WITHOUT_NETWORK = { port: false, 'web-port': false, listen: false } as const;

/** The set-up page of a game on a list. It begins with `current`, the game of an open room, if there is one. */
export function gameForm(machine: Machine, page: Page, start: Start, current?: Request): Form {
  const { messages } = machine;
  const gameChoice = page === 'host' ? hostedGameField(machine, !current) : undefined;
  const gameIn = (values: Values): string => gameChoice?.choiceIn(values) ?? page;
  const isOneOf =
    (...games: string[]) =>
    (values: Values): boolean =>
      games.includes(gameIn(values));
  const hasWords = (values: Values): boolean => !isOneOf('own-words', 'resume')(values);
  const words = new WordsField(machine, page, { gameIn });

  const takesWholeList = (values: Values): boolean =>
    gameIn(values) === 'test' || (gameIn(values) === 'duel' && words.isOwn(values));
  const usualRounds = (values: Values): number => {
    const game = gameIn(values);
    return isDrawnGame(game) && !takesWholeList(values) ? USUAL_ROUNDS[game] : 0;
  };

  function ruleRows(values: Values): Row[] {
    const game = gameIn(values);
    const use = useOf({ command: page, ...gameChoice?.read(values) });
    if (!use || game === 'resume') return [];
    return optionRows(machine, use, {
      ...(current && WITHOUT_NETWORK),
      ...(game === 'own-words' && { clues: false, seed: false }),
      ...(game === 'race' && { clues: { usual: 'on' } }),
    });
  }

  const players = {
    solo: () => nameField(machine),
    test: () => nameField(machine, messages.forms.testName),
    duel: () => duelPlayersField(machine),
    host: () => when(isOneOf('race', 'own-words', 'duel'), hostPlayersField(machine, isOneOf('duel'))),
  }[page]();
  const fields = fieldsOf(
    ...(gameChoice ? [gameChoice] : []),
    players,
    when(
      (values) => page === 'host' && gameIn(values) !== 'resume',
      classField(machine, (values) => ({ isRare: !isOneOf('practice', 'test')(values) })),
    ),
    when(hasWords, words),
    when(
      isOneOf('own-words'),
      optionField(machine, () => [languageRow(messages)]),
    ),
    when(
      takesWholeList,
      wholeListField(messages, words, (values) => !words.isOwn(values)),
    ),
    when((values) => usualRounds(values) > 0, drawnRoundsField(messages, words, usualRounds)),
    when(isOneOf('own-words', 'practice'), limitField(messages)),
    when(isOneOf('test'), words.speakField),
    optionField(machine, ruleRows),
  );

  function initial(): Values {
    const name = page === 'duel' ? undefined : { player1: rememberedPlayer(machine).player1 ?? '' };
    const remembered = words.initial({ ...name, ...rememberedChoices(machine.folder, page) });
    if (current) return fields.write(current, remembered);
    const last = page === 'test' && lastUsed(machine);
    return last ? { ...remembered, ...players.write(last, remembered), ...words.reopen(last) } : remembered;
  }

  const { actions } = messages.forms;
  const hostAction = current ? actions.toLobby : actions.openRoom;
  return {
    title: messages.menu.items[page].label,
    action: page === 'host' ? hostAction : actions.start,
    initial: initial(),
    rows: fields.rows,
    waitText: (values) => words.waitText(values),
    inspect: async (values) => (hasWords(values) ? words.inspect(values) : { lines: [] }),
    async submit(values) {
      const list = hasWords(values) ? await words.ownList(values) : undefined;
      const request = requestIn(page, fields, values, current);
      const destination = await start(request, list);
      // The seed is left out, or every later game would be this one again.
      if (!request.resume) words.remember({ ...values, seed: '' }, request);
      return destination;
    },
  };
}

/** The Game row. Besides the games of `--game`, it offers own words and, for a new room, the last one again. */
function hostedGameField(
  { folder, messages }: Machine,
  isNewRoom: boolean,
): Field & { choiceIn(values: Values): string } {
  const text = messages.forms.game;
  const choices = Object.entries(text.choices);
  if (isNewRoom && storedRooms(folder).length > 0) choices.push(['resume', text.resume]);
  const row = { ...choiceRow('game', text, choices), inspected: true };
  return {
    choiceIn: (values) => typedIn(row, values),
    rows: () => [row],
    read(values) {
      const choice = typedIn(row, values);
      if (choice === 'resume') return { resume: true };
      return choice === 'own-words' ? { game: 'race', 'own-words': true } : { game: hostedGameFrom(choice) };
    },
    write: ({ game = 'duel', 'own-words': hasOwnWords }) => ({ game: hasOwnWords ? 'own-words' : game }),
  };
}

/** A test is most likely on the list that was used last, on any page, and for whoever practised last. */
function lastUsed(machine: Machine): Options | undefined {
  const spelt = readHistory(machine).filter(
    ({ mode, file, pack, isPart }) => isSpelling(mode) && !isPart && (file ?? pack),
  );
  const [last, own] = [spelt.at(-1), spelt.findLast(({ isHosted }) => !isHosted)];
  const player = own ? optionsOfGame(own).player : [rememberedPlayer(machine).player1 ?? ''];
  const lists = rememberedLists(machine.folder);
  const [path] = usedLists(lists);
  const isLater =
    path && path !== last?.file && (settingsIn(lists, path).used ?? '') > (last?.startedAt ?? '');
  if (isLater) return { argument: path, player };
  return last && { ...optionsOfGame(last), player };
}
