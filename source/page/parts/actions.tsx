import { type ReactElement, type ReactNode, useState } from 'react';
import type { Intent, Offer } from '../../match/snapshot.ts';
import { offerText } from '../../messages/play.ts';
import { useGame } from '../context.ts';
import { useKeyPress } from '../hooks.ts';
import { useMessages } from '../language.tsx';
import { Question } from './question.tsx';

/** These intents need only a button. */
type Plain = Exclude<
  Intent,
  | { readonly text: string }
  | { readonly name: string }
  | { readonly type: 'set-word' | 'computer' | 'turn' | 'correct' }
>['type'];
type PlainOffer = Offer & { readonly type: Plain };

const TYPED: readonly Intent['type'][] = ['guess', 'join', 'set-word'];
const ONWARD: readonly Plain[] = ['next', 'again'];

/** An Enter within this many milliseconds was meant for the screen before. The styles do the same for a tap. */
const DOUBLE_PRESS = 300;

type Props = {
  /** These are asked about first. */
  readonly toConfirm?: readonly Plain[];
  readonly without?: Plain;
  readonly children?: ReactNode;
};

/** Draws a button for each offer that needs no typing, after any children. */
export function Actions({ toConfirm = ['end', 'give-up'], without, children }: Props): ReactElement {
  const messages = useMessages();
  const labelOf = (offer: Offer): string => offerText(offer, messages);
  const { snapshot, send } = useGame();
  const [asked, setAsked] = useState<{ readonly offer: PlainOffer; readonly position: string }>();
  const offers = snapshot.actions.filter(
    (offer): offer is PlainOffer => !TYPED.includes(offer.type) && offer.type !== without,
  );
  const onward = offers.find(({ type }) => ONWARD.includes(type));
  const press = (offer: PlainOffer): void =>
    toConfirm.includes(offer.type)
      ? setAsked({ offer, position: snapshot.position })
      : send({ type: offer.type });
  return (
    <div className="actions">
      {children}
      {offers.map(
        (offer) =>
          offer !== onward && (
            <button key={offer.type} type="button" onClick={() => press(offer)}>
              {labelOf(offer)}
            </button>
          ),
      )}
      {onward && (
        <NextButton key={snapshot.position} onPress={() => press(onward)}>
          {labelOf(onward)}
        </NextButton>
      )}
      {asked?.position === snapshot.position && (
        <Question
          heading={messages.page.buttons.confirm(labelOf(asked.offer))}
          yes={labelOf(asked.offer)}
          onYes={() => send({ type: asked.offer.type })}
          onClose={() => setAsked(undefined)}
        />
      )}
    </div>
  );
}

/** Draws the button that goes on. Enter presses it too. */
export function NextButton({
  children,
  onPress,
}: {
  readonly children: string;
  onPress(): void;
}): ReactElement {
  const [shownAt] = useState(() => performance.now());
  useKeyPress(({ key, timeStamp }) => {
    if (key === 'Enter' && timeStamp - shownAt > DOUBLE_PRESS) onPress();
  });
  return (
    <button type="button" className="primary onward" onClick={onPress}>
      {children}
    </button>
  );
}
