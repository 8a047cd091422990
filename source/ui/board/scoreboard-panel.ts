import { pointsOf } from '../../engine/result.ts';
import type { View } from '../../engine/view.ts';
import { plural } from '../../messages/phrasing.ts';
import { guessCountText, isSuccess } from '../../messages/play.ts';
import type { Size } from '../display.ts';
import { BLANK, cut, fitted, gap, type Line, padded, span, spread, widthOf } from '../line.ts';
import { ACCENT, BAD, playerStyle, QUIET, STRONG } from '../theme.ts';
import { pointsText } from './moves.ts';

const FEW_GUESSES = 3;

export function scoreboardLines(view: View, { columns, rows }: Size): Line[] {
  const [main, extra] = view.mode === 'duel' ? duelLines(view, columns) : soloLines(view, columns);
  const lines = [...main, BLANK, ...extra];
  return (lines.length < rows ? [BLANK, ...lines] : lines).slice(0, rows);
}

/** The same facts in one line. */
export function scoreboardStrip(view: View, width: number): Line {
  if (view.mode === 'solo') {
    const count = [span(`${guessCountText(view)} `, STRONG)];
    const left = [span(` ${guessesLeft(view)} left`)];
    return [...count, ...meter(view, width - widthOf([...count, ...left])), ...left];
  }
  const half = Math.floor(width / 2);
  return view.players.flatMap((name, player) => {
    const score = span(` ${view.scores[player]}`, STRONG);
    return padded([...nameSpans(view, player, cut(name, half - 3 - widthOf([score]))), score], half);
  });
}

function duelLines(view: View, width: number): [Line[], Line[]] {
  const scores = view.players.map((name, player) => {
    const score = [span(` ${view.scores[player]}`, STRONG)];
    return spread(nameSpans(view, player, cut(name, width - 2 - widthOf(score))), score, width);
  });
  const thisWord = view.players.map((name, player) => {
    const points = ` ${pointsText(pointsOf(view.moves, player))}`;
    return [gap(2), span(fitted(name, width - 2 - points.length) + points, QUIET)];
  });
  return [scores, [[span('This word', QUIET)], ...thisWord]];
}

function nameSpans({ turn }: View, player: number, name: string): Line {
  const style = playerStyle(player);
  return [turn === player ? span(`► ${name}`, style.bold) : span(`  ${name}`, style)];
}

function soloLines(view: View, width: number): [Line[], Line[]] {
  const hits = view.moves.filter(isSuccess).length;
  const misses = view.moves.filter(({ verdict }) => verdict === 'miss' || verdict === 'wrong-word').length;
  const slips = view.moves.length - hits - misses;
  const main = [
    [span(cut(view.players[0] ?? '', width), playerStyle(0))],
    [span(guessCountText(view), STRONG)],
    meter(view, width),
    [span(`${plural(guessesLeft(view), 'guess', 'guesses')} left`)],
  ];
  const played = view.roundNumber - (view.ending ? 0 : 1);
  const extra = [
    `${plural(hits, 'hit')}, ${plural(misses, 'miss', 'misses')}`,
    ...(slips > 0 ? [plural(slips, 'repeat or slip', 'repeats or slips')] : []),
    ...(view.roundCount > 1 && played > 0 ? [`Found ${view.wordsFound} of ${played} so far`] : []),
    ...(view.helped ? ['Helped by a hint'] : []),
  ];
  return [main, extra.map((text) => [span(text, QUIET)])];
}

function guessesLeft({ guessLimit, guessesUsed }: View): number {
  return guessLimit - guessesUsed;
}

function meter(view: View, width: number): Line {
  const left = guessesLeft(view);
  const space = view.guessLimit * 2 <= width ? ' ' : '';
  const length = Math.min(view.guessLimit, width);
  const full = Math.ceil((left / view.guessLimit) * length);
  return [
    span(`●${space}`.repeat(full), left <= FEW_GUESSES ? BAD : ACCENT),
    span(`○${space}`.repeat(length - full), QUIET),
  ];
}
