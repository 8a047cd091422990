import type { ReactElement, ReactNode } from 'react';
import type { View } from '../../engine/view.ts';
import { offerOf, type Race, type Racer } from '../../match/snapshot.ts';
import { clueOf, FEW_GUESSES, lengthText, letterCount, wordNumberText } from '../../messages/board.ts';
import type { PageMessages } from '../../messages/catalog.ts';
import { displayName } from '../../messages/names.ts';
import { isProgressLive, placed, settingText, shareOf, winnersText } from '../../messages/race.ts';
import { waitingText } from '../../messages/room.ts';
import { useGame } from '../context.ts';
import { useMessages } from '../language.tsx';
import { Actions } from '../parts/actions.tsx';
import { Panel } from '../parts/frame.tsx';
import { Guessing } from '../parts/guessing.tsx';
import { directionOf } from '../parts/keys.tsx';
import { paintClass } from '../parts/paint.ts';
import { Clue, Refusal, Remark, Say } from '../parts/remark.tsx';
import { Scoreboard, type ScoreRow } from '../parts/scoreboard.tsx';
import { type Face, Tiles } from '../parts/tiles.tsx';
import { LastMove, Word } from '../parts/word.tsx';
import { SettingScreen } from './setting.tsx';

type Props = { readonly race: Race };
/** A watcher is no racer. */
type ViewerProps = Props & { readonly you?: Racer };

const PODIUM = [1, 2, 3];
/** One step of the podium shows this many names. The scoreboard has the rest. */
const MOST_NAMES = 3;

export function RaceScreen({ race }: Props): ReactElement {
  const messages = useMessages();
  const { snapshot } = useGame();
  const { phase, wordNumber, own, racers } = race;
  if (offerOf(snapshot, 'set-word'))
    return <SettingScreen key={wordNumber} title={wordNumberText(race, messages)} />;
  const you = racers.find(({ isYou }) => isYou);
  const playing = you?.state === 'guessing' ? own : undefined;
  return (
    <main className={playing ? 'game playing' : 'game'}>
      {phase === 'over' ? <ResultPanel race={race} you={you} /> : <WordPanel race={race} you={you} />}
      {playing ? (
        <Guessing key={wordNumber} view={playing}>
          <GuessesLeft view={playing} />
        </Guessing>
      ) : (
        <div className="controls">
          {phase === 'shown' && <Tried race={race} />}
          <Actions>
            <div className="prompt">
              {/* A screen reader is not told this, since in a crowd it changes all the time. */}
              {phase !== 'setting' && <p className="remark paint-quiet">{waitingText(snapshot, messages)}</p>}
            </div>
          </Actions>
        </div>
      )}
      <Scoreboard standings={racers.map((racer) => standingOf(racer, race, messages))} />
    </main>
  );
}

function WordPanel({ race, you }: ViewerProps): ReactElement {
  const messages = useMessages();
  const { wordNumber, own, tiles, word } = race;
  const title = wordNumberText(race, messages);
  const cannotWin = you?.state === 'guessing' && own?.canWin === false;
  return (
    <Panel name="word" title={title} aside={tiles.length > 0 ? lengthText(tiles, messages) : undefined}>
      <Say>{title}</Say>
      <RaceWord key={wordNumber} race={race} you={you} />
      <div className="remarks">
        <Clue>{clueOf(own?.clue ? own : race, messages)}</Clue>
        {own && you?.state !== 'found' && <LastMove view={own} />}
        {cannotWin && <Remark paint="note">{messages.board.cannotWin}</Remark>}
        {word && <Remark>{messages.results.reveal(word)}</Remark>}
        {you && <Outcome race={race} you={you} />}
        <Refusal />
      </div>
    </Panel>
  );
}

function ResultPanel({ race, you }: ViewerProps): ReactElement {
  const text = useMessages().page.race;
  return (
    <Panel name="word" title={text.result}>
      <Podium race={race} you={you} />
      <div className="remarks">
        {race.word && <Remark>{text.lastWord(race.word)}</Remark>}
        <Refusal />
      </div>
    </Panel>
  );
}

function RaceWord({ race, you }: ViewerProps): ReactElement {
  const messages = useMessages();
  const { own, tiles, word = '', phase } = race;
  if (own) return <Word view={own} />;
  if (phase === 'setting') {
    return (
      <div className="headline">
        <Remark>{settingText(race, messages)}</Remark>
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
  const messages = useMessages();
  const text = messages.page.race;
  const { state, points } = you;
  const isInPlay = phase === 'guessing';
  if (phase === 'setting') return undefined;
  if (state === 'found') return <Remark paint="good">{messages.race.youFound(points)}</Remark>;
  if (state === 'setter')
    return <Remark paint="note">{isInPlay ? text.yourWord : text.yourWordEarned(points)}</Remark>;
  return (state === 'out' || !isInPlay) && <Remark paint="note">{text.noPoints}</Remark>;
}

function GuessesLeft({ view: { guessLimit, guessesUsed } }: { readonly view: View }): ReactElement {
  const { guessesLeft } = useMessages().page.guessing;
  const left = guessLimit - guessesUsed;
  const paint = left <= FEW_GUESSES ? 'bad' : 0;
  return (
    <>
      <Remark paint={paint}>{guessesLeft(left)}</Remark>
      <div className={`beads ${paintClass(paint)}`}>
        {Array.from({ length: guessLimit }, (_, place) => (
          <span key={String(place)} className={place < left ? 'full' : undefined} />
        ))}
      </div>
    </>
  );
}

function standingOf(racer: Racer, race: Race, { page: { scores } }: PageMessages): ScoreRow {
  const { state, points, lettersFound } = racer;
  const whileGuessing = {
    guessing: isProgressLive(race) ? scores.letters(lettersFound, letterCount(race.tiles)) : scores.guessing,
    found: `✓ ${scores.found}`,
    out: `✗ ${scores.out}`,
    setter: scores.setter,
  };
  const notes = { setting: undefined, guessing: whileGuessing[state], shown: `+${points}`, over: undefined };
  return { ...racer, share: shareOf(racer, race), note: notes[race.phase] };
}

function Tried({ race: { tried } }: Props): ReactNode {
  const text = useMessages().page.race;
  if (tried.length === 0) return undefined;
  return (
    <Panel name="tried" title={text.triedLetters}>
      <ul>
        {tried.map(({ letter, count, isHit }) => (
          <li key={letter}>
            <span className={isHit ? 'tile filled paint-good' : 'tile missed paint-bad'}>{letter}</span>
            <small aria-hidden="true">
              {isHit ? '✓' : '✗'} {count}
            </small>
            <span className="unseen">{isHit ? text.triedHit(count) : text.triedMiss(count)}</span>
          </li>
        ))}
      </ul>
    </Panel>
  );
}

function Podium({ race, you }: ViewerProps): ReactElement {
  const messages = useMessages();
  const { race: text, scores } = messages.page;
  const steps = PODIUM.map((place) => placed(race, place));
  const [winner, another] = placed(race, 1);
  return (
    <>
      <div className="headline">
        <Remark paint={winner && !another ? winner.seat : 'note'}>{winnersText(race, messages)}</Remark>
      </div>
      <ol className="podium">
        {steps.map(
          ([first, ...rest]) =>
            first && (
              <li key={first.place} className={`place-${first.place} ${paintClass(first.seat)}`}>
                {[first, ...rest].slice(0, MOST_NAMES).map(({ name, seat }) => (
                  <bdi key={seat} className={paintClass(seat)}>
                    {displayName(name, messages)}
                  </bdi>
                ))}
                {rest.length >= MOST_NAMES && <small>{text.moreNames(rest.length + 1 - MOST_NAMES)}</small>}
                <span className="step filled">
                  <b>{first.place}</b> {scores.points(first.score)}
                </span>
              </li>
            ),
        )}
      </ol>
      {you && <Remark paint={you.seat}>{text.yourPlace(you.place, race.racers.length, you.score)}</Remark>}
    </>
  );
}
