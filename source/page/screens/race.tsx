import type { ReactElement, ReactNode } from 'react';
import type { View } from '../../engine/view.ts';
import { offerOf, type Race, type Racer } from '../../match/snapshot.ts';
import {
  CANNOT_WIN,
  clueOf,
  FEW_GUESSES,
  lengthText,
  letterCount,
  wordNumberText,
} from '../../messages/board.ts';
import { en } from '../../messages/en/index.ts';
import { plural } from '../../messages/phrasing.ts';
import { offerText } from '../../messages/play.ts';
import { problemText } from '../../messages/problem.ts';
import { foundText, isProgressLive, placed, settingText, shareOf, winnersText } from '../../messages/race.ts';
import { revealText } from '../../messages/results.ts';
import { waitingText } from '../../messages/room.ts';
import { useTable } from '../context.ts';
import { Actions } from '../parts/actions.tsx';
import { Panel } from '../parts/frame.tsx';
import { Guessing } from '../parts/guessing.tsx';
import { directionOf } from '../parts/keys.tsx';
import { paintClass } from '../parts/paint.ts';
import { Clue, Remark, Say } from '../parts/remark.tsx';
import { Scoreboard, type Standing } from '../parts/scoreboard.tsx';
import { type Face, Tiles } from '../parts/tiles.tsx';
import { LastMove, Word } from '../parts/word.tsx';
import { SettingScreen } from './setting.tsx';

type Props = { readonly race: Race };

const PODIUM = [1, 2, 3];
/** On one step of the podium. The scoreboard has the rest. */
const MOST_NAMES = 3;

export function RaceScreen({ race }: Props): ReactElement {
  const { snapshot } = useTable();
  const { phase, wordNumber, own, racers, tiles } = race;
  const title = wordNumberText(race);
  const setting = offerOf(snapshot, 'set-word');
  if (setting)
    return <SettingScreen key={wordNumber} keys={race.keys} title={title} submit={offerText(setting)} />;
  const you = racers.find(({ isYou }) => isYou);
  const playing = you?.state === 'guessing' ? own : undefined;
  return (
    <main className={playing ? 'game playing' : 'game'}>
      <Panel
        name="word"
        title={phase === 'over' ? 'Result' : title}
        aside={tiles.length > 0 && phase !== 'over' ? lengthText(tiles) : undefined}
      >
        <Say>{title}</Say>
        {phase === 'over' ? (
          <Podium race={race} you={you} />
        ) : (
          <RaceWord key={wordNumber} race={race} you={you} />
        )}
        <div className="remarks">
          {phase !== 'over' && <Clue>{clueOf(own?.clue ? own : race)}</Clue>}
          {own && you?.state !== 'found' && <LastMove view={own} />}
          {playing?.canWin === false && <Remark paint="note">{CANNOT_WIN}</Remark>}
          {race.word && (
            <Remark>{phase === 'over' ? `The last word was ${race.word}` : revealText(race.word)}</Remark>
          )}
          {you && <Outcome race={race} you={you} />}
          <Remark paint="bad">{snapshot.problem && problemText(snapshot.problem, en)}</Remark>
        </div>
      </Panel>
      <Scoreboard standings={racers.map((racer) => standingOf(racer, race))} />
      {playing ? (
        <Guessing key={wordNumber} view={playing}>
          <GuessesLeft view={playing} />
        </Guessing>
      ) : (
        <div className="controls">
          {phase === 'shown' && <Tried race={race} />}
          <Actions>
            <div className="prompt">
              {/* Not said, since in a crowd it changes all the time. */}
              {phase !== 'setting' && <p className="remark paint-quiet">{waitingText(snapshot)}</p>}
            </div>
          </Actions>
        </div>
      )}
    </main>
  );
}

function RaceWord({ race, you }: Props & { readonly you?: Racer }): ReactElement {
  const { own, tiles, word = '', phase } = race;
  if (own) return <Word view={own} />;
  if (phase === 'setting') {
    return (
      <div className="headline">
        <Remark>{settingText(race)}</Remark>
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

function Outcome({ race: { phase }, you }: Props & { readonly you: Racer }): ReactNode {
  const { state, points } = you;
  if (phase === 'setting' || phase === 'over') return undefined;
  if (state === 'found') return <Remark paint="good">{foundText(you)}</Remark>;
  if (state === 'setter')
    return (
      <Remark paint="note">{`This is your word${phase === 'guessing' ? '' : `: ${plural(points, 'point')}`}`}</Remark>
    );
  return (state === 'out' || phase !== 'guessing') && <Remark paint="note">No points this time</Remark>;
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

function standingOf(racer: Racer, race: Race): Standing {
  const { state, points, lettersFound } = racer;
  const whileGuessing = {
    guessing: isProgressLive(race) ? `${lettersFound} of ${letterCount(race.tiles)}` : 'guessing',
    found: '✓ found',
    out: '✗ out',
    setter: 'set it',
  };
  const notes = { setting: undefined, guessing: whileGuessing[state], shown: `+${points}`, over: undefined };
  return { ...racer, share: shareOf(racer, race), note: notes[race.phase] };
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

function Podium({ race, you }: Props & { readonly you?: Racer }): ReactElement {
  const steps = PODIUM.map((place) => placed(race, place));
  const [winner, another] = placed(race, 1);
  return (
    <>
      <div className="headline">
        <Remark paint={winner && !another ? winner.seat : 'note'}>{winnersText(race)}</Remark>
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
        >{`Your place: ${you.place} of ${race.racers.length}, with ${plural(you.score, 'point')}`}</Remark>
      )}
    </>
  );
}
