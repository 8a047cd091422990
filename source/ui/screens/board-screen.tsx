import { Spacer, useInput } from 'ink';
import type { ReactElement } from 'react';
import type { Action } from '../../engine/game.ts';
import type { WordResult } from '../../engine/result.ts';
import type { View } from '../../engine/view.ts';
import type { Match } from '../../match/match.ts';
import { hintText, titleOf } from '../../messages/play.ts';
import { Board } from '../board/board.tsx';
import { Prompt } from '../board/prompt.tsx';
import { Footer, type KeyHelp } from '../components/footer.tsx';
import { useDisplay } from '../display.ts';
import { type Question, useAnswer } from '../hooks/use-answer.ts';

type Props = {
  readonly match: Match;
  readonly view: View;
  readonly finishedWord: WordResult | undefined;
  readonly act: (action: Action) => void;
  readonly onOpen: (page: 'pause' | 'review' | 'result') => void;
};

const askForHint: Question<string> = async (adviser, view, signal) =>
  hintText(await adviser.hint(view, signal));

export function BoardScreen({ match, view, finishedWord, act, onOpen }: Props): ReactElement {
  const { columns, rows } = useDisplay().size;
  const { origin } = match.plan;
  const wantsHint = view.event?.type === 'hint';
  const hint = useAnswer(match, view, wantsHint ? askForHint : undefined);
  const { isComputersTurn } = match;

  useInput((_, key) => {
    if (view.isOver && (key.return || key.escape)) onOpen('result');
    else if (key.escape) onOpen('pause');
    else if (view.ending && key.return) act({ type: 'next' });
    else if (view.ending && key.tab) onOpen('review');
    else if (key.tab && !key.shift) act({ type: 'hint' });
  });

  const rowsBelow = rows >= 22 ? 3 : 2;
  return (
    <>
      <Board
        title={titleOf(view.mode, origin) + (origin.pack && origin.pack !== 'all' ? `: ${origin.pack}` : '')}
        view={view}
        hint={wantsHint ? (hint ?? 'Thinking…') : undefined}
        size={{ columns, rows: rows - rowsBelow }}
      />
      <Prompt
        view={view}
        finishedWord={finishedWord}
        isComputersTurn={isComputersTurn}
        onGuess={(text) => act({ type: 'guess', text })}
      />
      <Spacer />
      <Footer keys={keysFor(view, isComputersTurn)} />
    </>
  );
}

function keysFor({ mode, ending, isOver }: View, isComputersTurn: boolean): KeyHelp[] {
  const pause: KeyHelp = ['esc', 'pause'];
  const review: KeyHelp = ['tab', 'review'];
  if (isOver) return [['enter', 'result'], review];
  if (ending) return [['enter', 'next'], review, pause];
  if (isComputersTurn) return [pause];
  return mode === 'solo' ? [['enter', 'guess'], ['tab', 'hint'], pause] : [['enter', 'guess'], pause];
}
