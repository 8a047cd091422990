import { HOUSE_RULES } from '../../engine/rules.ts';
import { MODE_NAMES } from '../../messages/play.ts';
import { LEVELS } from '../../solver/levels.ts';
import { readHistory } from '../../storage/history.ts';
import { storedRooms } from '../../storage/rooms.ts';
import { rememberedChoices } from '../../storage/settings.ts';
import type { Destination, Form } from '../destination.ts';
import { USUAL_ROUNDS } from '../draw.ts';
import { type List, wordOptionsOf } from '../list.ts';
import type { Machine } from '../machine.ts';
import { appliesTo, OPTIONS, type Use } from '../options.ts';
import { defaultName } from '../players.ts';
import { type Given, type Request, requestFrom } from '../request.ts';
import { LANGUAGE_ROW } from './file-rows.ts';
import { choiceRow, chosenOption, type Row, settled, textRow, type Values } from './form.ts';
import { givenBy, nameRow, optionRows, rememberedPlayer } from './option-rows.ts';
import { type Rounds, roundRows, roundsGiven } from './round-rows.ts';
import { WordSource } from './word-source.ts';

type Page = 'duel' | 'solo' | 'test' | 'host';
export type Starter = (request: Request, list?: List) => Promise<Destination>;

const TITLES = { duel: MODE_NAMES.duel, solo: MODE_NAMES.solo, test: MODE_NAMES.test, host: 'Play together' };
const COMPUTERS = LEVELS.map((level): [string, string] => [level, `Computer, ${level}`]);
const OPPONENT_ROW = choiceRow('opponent', 'Opponent', 'A person here, or the computer', [
  ['person', 'A person'],
  ...COMPUTERS,
]);
const COMPUTER_ROW = choiceRow('opponent', 'Computer', 'The computer can play too', [
  ['person', 'Not playing'],
  ...COMPUTERS,
]);
const SEATS_ROW = choiceRow(
  'seats',
  'Players',
  'How many players or teams in all',
  // In words, since plain mode numbers its options.
  ['Two', 'Three', 'Four', 'Five', 'Six'].map((label, index) => [`${index + 2}`, label]),
);
const PART_ROW = choiceRow('part', 'You', 'Watch if others can see this screen', [
  ['watch', 'Watch'],
  ['play', 'Play here'],
]);
const GAMES: [string, string][] = [
  ['race', 'Race: the same word at once'],
  ['own-words', 'Own words: take turns to set'],
  ['duel', 'Duel: two to six take turns'],
  ['practice', 'Practice: each at their own pace'],
  ['test', 'Spelling test'],
];
const NETWORK = { port: false, 'web-port': false, listen: false } as const;

/** The set-up page of a game on a list. For a room that is open, `current` has the options of its last game. */
export function gameForm(machine: Machine, page: Page, start: Starter, current?: Given): Form {
  const source = new WordSource(machine, page);
  const name = nameRow(machine);
  const canReopen = page === 'host' && !current && storedRooms(machine.folder).length > 0;
  const games = canReopen
    ? [...GAMES, ['resume', 'Open the last room again'] satisfies [string, string]]
    : GAMES;
  const gameRow = {
    ...choiceRow('game', 'Game', 'Others join by phone or with ssh', games),
    inspected: true,
  };
  const gameIn = (values: Values): string => (page === 'host' ? chosenOption(gameRow, values).value : page);
  const isSpelling = (values: Values): boolean => ['practice', 'test'].includes(gameIn(values));
  const hasWords = (values: Values): boolean => !['own-words', 'resume'].includes(gameIn(values));

  function peopleRows(values: Values): Row[] {
    if (page === 'solo') return [name];
    if (page === 'test') return [{ ...name, about: 'For a class, go to Play together' }];
    if (page === 'duel') {
      const people =
        Number(chosenOption(SEATS_ROW, values).value) -
        Number(chosenOption(OPPONENT_ROW, values).value !== 'person');
      const names = Array.from({ length: people }, (_, seat) => ({
        ...name,
        ...textRow(`player${seat + 1}`, defaultName(seat), 'Type a name', defaultName(seat)),
      }));
      return [OPPONENT_ROW, SEATS_ROW, ...names];
    }
    if (isSpelling(values) || gameIn(values) === 'resume') return [gameRow];
    const seats = gameIn(values) === 'duel' ? [SEATS_ROW] : [];
    return [
      gameRow,
      PART_ROW,
      ...(values.part === 'play' ? [name] : []),
      ...seats,
      { ...COMPUTER_ROW, isRare: true },
    ];
  }

  /** A class's practice and own words each have a number of their own, which a typed one overrules. */
  function roundsOf(values: Values): Rounds | undefined {
    const game = gameIn(values);
    if (game === 'test' || (game === 'duel' && source.isOwn(values)))
      return { size: source.size, isSampled: !source.isOwn(values) };
    return game === 'duel' || game === 'solo' || game === 'race'
      ? { usual: USUAL_ROUNDS[game], size: source.size }
      : undefined;
  }

  function rows(values: Values): Row[] {
    const game = gameIn(values);
    if (game === 'resume') return [gameRow];
    const use = (page === 'host' ? `host ${game.replace('own-words', 'race')}` : page) as Use;
    const rounds = roundsOf(values);
    const limit = { ...textRow('limit', 'Rounds', 'How many words to play', 'as usual'), isRare: true };
    return [
      ...peopleRows(values),
      ...(hasWords(values) ? source.rows(values) : [LANGUAGE_ROW]),
      ...(rounds ? roundRows(rounds, values) : [limit]),
      ...optionRows(machine, use, {
        ...(current && NETWORK),
        ...(game === 'own-words' && { clues: false, seed: false }),
        ...(game === 'race' && { clues: { usual: 'on' } }),
        speak: { usual: source.wantsVoice ? 'on' : 'off' },
      }),
    ];
  }

  function requestIn(values: Values): Request {
    const all = rows(values);
    const { opponent = 'person', part, limit } = settled(all, values);
    const game = gameIn(values);
    const rounds = roundsOf(values);
    if (game === 'resume') return { command: 'host', resume: true };
    const given: Given = {
      ...givenBy(all, values),
      ...(hasWords(values) && source.given(values)),
      ...(rounds ? roundsGiven(rounds, values) : { rounds: limit ? [limit] : [] }),
      computer: opponent === 'person' ? [] : [opponent],
      ...(page === 'duel' && { seats: [] }),
      ...(game === 'own-words' && { game: ['race'], 'own-words': ['on'] }),
      watch: part === 'watch' ? ['on'] : [],
    };
    return requestFrom(page, isSpelling(values) ? source.withWholeList(given) : given, machine.root);
  }

  const remembered = {
    player1: rememberedPlayer(machine).player1 ?? '',
    ...rememberedChoices(machine.folder, page),
  };
  return {
    title: TITLES[page],
    verb: page === 'host' ? (current ? 'To the lobby' : 'Open the room') : undefined,
    initial: {
      ...source.initial(page === 'duel' ? rememberedChoices(machine.folder, page) : remembered),
      ...(page === 'test' && lastSpelt(machine, source)),
      ...(current && valuesIn(requestFrom('host', current, machine.root), source)),
    },
    rows,
    waitText: (values) => source.waitText(values),
    inspect: async (values) => (hasWords(values) ? source.inspect(values, gameIn(values)) : { lines: [] }),
    async submit(values) {
      const list = hasWords(values) ? await source.read(values) : undefined;
      const destination = await start(requestIn(values), list);
      // The seed is left out, or every later game would be this one again.
      if (gameIn(values) !== 'resume') source.remember({ ...values, seed: '' });
      return destination;
    },
  };
}

/** A test is most likely on the list that was practised or tested last, and for the same player. */
function lastSpelt(machine: Machine, source: WordSource): Values | undefined {
  const last = readHistory(machine).findLast(
    ({ mode, file, pack, isHosted }) => (mode === 'spell' || mode === 'test') && !isHosted && (file ?? pack),
  );
  const [name = ''] = last?.players ?? [];
  return last && { ...source.valuesFor(last, last.language), player1: name === defaultName(0) ? '' : name };
}

/** A room goes on with its own words and rules, whatever was last chosen on this page. */
function valuesIn(request: Request, source: WordSource): Values {
  const { game = 'duel', argument: file, pack, language, watch, player: [player1 = ''] = [] } = request;
  const choice = wordOptionsOf(request);
  const rules = HOUSE_RULES.filter((rule) => appliesTo(`host ${game}`, OPTIONS[rule]));
  return {
    ...(!request['own-words'] && {
      ...source.valuesFor({ file, pack, choice }, language),
      ...Object.fromEntries(rules.map((rule) => [rule, request[rule] ? 'on' : 'off'])),
    }),
    game: request['own-words'] ? 'own-words' : game,
    part: !watch && (game === 'duel' || game === 'race') ? 'play' : 'watch',
    player1,
  };
}
