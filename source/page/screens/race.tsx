import type { ReactElement, ReactNode } from 'react';
import type { View } from '../../engine/view.ts';
import { offerOf, type Race, type Runner } from '../../match/snapshot.ts';
import { plural } from '../../messages/phrasing.ts';
import { revealText } from '../../messages/results.ts';
import { useTable } from '../context.ts';
import { Actions } from '../parts/actions.tsx';
import { Clue, Panel, paintClass, Remark, Say } from '../parts/frame.tsx';
import { Guessing } from '../parts/guessing.tsx';
import { directionOf } from '../parts/keys.tsx';
import { Scoreboard, type Standing } from '../parts/scoreboard.tsx';
import { type Face, Tiles } from '../parts/tiles.tsx';
import { LastMove, Word } from '../parts/word.tsx';
import { SettingScreen } from './setting.tsx';

type Props = { readonly race: Race };

const FEW_GUESSES = 3;
const PODIUM = 3;
/** On one step of the podium. The scoreboard has the rest. */
const MOST_NAMES = 3;

export function RaceScreen({ race }: Props): ReactElement {
  const { snapshot } = useTable();
  const { stage, wordNumber, wordCount, own, runners, tiles } = race;
  const title = `Word ${wordNumber} of ${wordCount}`;
  const setting = offerOf(snapshot, 'set-word');
  if (setting)
    return <SettingScreen key={wordNumber} keys={race.keys} title={title} submit={setting.label} />;
  const you = runners.find(({ isYou }) => isYou);
  const playing = you?.state === 'guessing' ? own : undefined;
  const letters = tiles.filter(({ kind }) => kind !== 'mark').length;
  return (
    <main className={playing ? 'game playing' : 'game'}>
      <Panel
        name="word"
        title={stage === 'over' ? 'Result' : title}
        aside={letters > 0 && stage !== 'over' ? plural(letters, 'letter') : undefined}
      >
        <Say>{title}</Say>
        {stage === 'over' ? (
          <Podium runners={runners} />
        ) : (
          <RaceWord key={wordNumber} race={race} you={you} />
        )}
        <div className="remarks">
          {stage !== 'over' && <Clue>{own?.clue ?? race.clue}</Clue>}
          {own && you?.state !== 'found' && <LastMove view={own} />}
          {playing?.canWin === false && <Remark paint="note">Too few guesses are left to win.</Remark>}
          {race.word && (
            <Remark>{stage === 'over' ? `The last word was ${race.word}` : revealText(race.word)}</Remark>
          )}
          {you && <Outcome race={race} you={you} />}
          <Remark paint="bad">{snapshot.problem}</Remark>
        </div>
      </Panel>
      <Scoreboard standings={runners.map((runner) => standingOf(runner, race, letters))} />
      {playing ? (
        <Guessing key={wordNumber} view={playing}>
          <GuessesLeft view={playing} />
        </Guessing>
      ) : (
        <div className="controls">
          {stage === 'shown' && <Tried race={race} />}
          <Actions>
            <div className="prompt">
              {/* Not said, since in a crowd it changes all the time. */}
              {stage !== 'setting' && <p className="remark paint-quiet">{snapshot.waiting}</p>}
            </div>
          </Actions>
        </div>
      )}
    </main>
  );
}

function RaceWord({ race, you }: Props & { readonly you?: Runner }): ReactElement {
  const { own, tiles, word = '', stage, setter } = race;
  if (own) return <Word view={own} />;
  if (stage === 'setting') {
    return (
      <div className="headline">
        <Remark>{`${setter} is choosing a word`}</Remark>
      </div>
    );
  }
  const paint = you?.state === 'found' ? 'good' : 0;
  const faces = tiles.map((tile): Face => {
    if (tile.kind === 'letter') return { text: tile.text, paint, isNew: true };
    return tile.kind === 'mark' ? { text: tile.text } : {};
  });
  return <Tiles faces={faces} direction={directionOf(word)} />;
}

function Outcome({ race: { stage }, you: { state, points } }: Props & { readonly you: Runner }): ReactNode {
  if (stage === 'setting' || stage === 'over') return undefined;
  if (state === 'found') return <Remark paint="good">{`You found it: ${plural(points, 'point')}`}</Remark>;
  if (state === 'setter')
    return (
      <Remark paint="note">{`This is your word${stage === 'guessing' ? '' : `: ${plural(points, 'point')}`}`}</Remark>
    );
  return (state === 'out' || stage !== 'guessing') && <Remark paint="note">No points this time</Remark>;
}

function GuessesLeft({ view: { guessLimit, guessesUsed } }: { readonly view: View }): ReactElement {
  const left = guessLimit - guessesUsed;
  const paint = left <= FEW_GUESSES ? 'bad' : 0;
  return (
    <>
      <Remark paint={paint}>{`${plural(left, 'guess', 'guesses')} left`}</Remark>
      <div className={`beads ${paintClass(paint)}`}>
        {Array.from({ length: guessLimit }, (_, place) => (
          <span key={String(place)} className={place < left ? 'full' : undefined} />
        ))}
      </div>
    </>
  );
}

function standingOf(runner: Runner, { stage, runners }: Race, letters: number): Standing {
  const { state, points, lettersFound, score } = runner;
  if (stage !== 'guessing') {
    const share = score / Math.max(1, runners[0]?.score ?? 0);
    return { ...runner, share, note: stage === 'shown' ? `+${points}` : undefined };
  }
  const notes = {
    guessing: `${lettersFound} of ${letters}`,
    found: '✓ found',
    out: '✗ out',
    setter: 'set it',
  };
  return { ...runner, share: state === 'found' ? 1 : lettersFound / letters, note: notes[state] };
}

function Tried({ race: { tried } }: Props): ReactNode {
  if (tried.length === 0) return undefined;
  return (
    <Panel name="tried" title="The room's letters">
      <ul>
        {tried.map(({ letter, count, isHit }) => (
          <li key={letter}>
            <span className={isHit ? 'tile filled paint-good' : 'tile missed paint-bad'}>{letter}</span>
            <small aria-hidden="true">
              {isHit ? '✓' : '✗'} {count}
            </small>
            <span className="unseen">{`${isHit ? '' : 'not '}in the word, tried by ${count}`}</span>
          </li>
        ))}
      </ul>
    </Panel>
  );
}

function Podium({ runners }: { readonly runners: readonly Runner[] }): ReactElement {
  const steps = Array.from({ length: PODIUM }, (_, step) =>
    runners.filter(({ place }) => place === step + 1),
  );
  const [winner, ...others] = steps[0] ?? [];
  const you = runners.find(({ isYou }) => isYou);
  return (
    <>
      <div className="headline">
        <Remark paint={others.length > 0 ? 'note' : winner?.seat}>
          {others.length > 0 ? `${others.length + 1} players share first place` : `${winner?.name} WINS!`}
        </Remark>
      </div>
      <ol className="podium">
        {steps.map(
          ([first, ...rest]) =>
            first && (
              <li key={first.place} className={`place-${first.place} ${paintClass(first.seat)}`}>
                {[first, ...rest].slice(0, MOST_NAMES).map(({ name, seat }) => (
                  <bdi key={seat} className={paintClass(seat)}>
                    {name}
                  </bdi>
                ))}
                {rest.length >= MOST_NAMES && <small>and {rest.length + 1 - MOST_NAMES} more</small>}
                <span className="step filled">
                  <b>{first.place}</b> {plural(first.score, 'point')}
                </span>
              </li>
            ),
        )}
      </ol>
      {you && (
        <Remark
          paint={you.seat}
        >{`Your place: ${you.place} of ${runners.length}, with ${plural(you.score, 'point')}`}</Remark>
      )}
    </>
  );
}
