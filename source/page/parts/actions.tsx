import { type ReactElement, type ReactNode, useState } from 'react';
import type { Intent, Offer } from '../../match/snapshot.ts';
import { offerText } from '../../messages/play.ts';
import { useTable } from '../context.ts';
import { useKeyPress } from '../hooks.ts';
import { Question } from './question.tsx';

/** The intents that are a button and no more. */
type Plain = Exclude<
  Intent,
  { readonly text: string } | { readonly name: string } | { readonly type: 'set-word' | 'computer' }
>['type'];
type PlainOffer = Offer & { readonly type: Plain };

const TYPED: readonly Intent['type'][] = ['guess', 'join', 'set-word'];
const ONWARD: readonly Plain[] = ['next', 'again'];

type Props = {
  /** These are asked about first. */
  readonly grave?: readonly Plain[];
  readonly children?: ReactNode;
};

/** A button for each offer that needs no typing, after any children.  */
export function Actions({ grave = ['end', 'give-up'], children }: Props): ReactElement {
  const { snapshot, send } = useTable();
  const [asked, setAsked] = useState<{ readonly offer: PlainOffer; readonly position: string }>();
  const offers = snapshot.actions.filter((offer): offer is PlainOffer => !TYPED.includes(offer.type));
  const onward = offers.find(({ type }) => ONWARD.includes(type));
  const press = (offer: PlainOffer): void =>
    grave.includes(offer.type)
      ? setAsked({ offer, position: snapshot.position })
      : send({ type: offer.type });
  return (
    <div className="actions">
      {children}
      {offers.map(
        (offer) =>
          offer !== onward && (
            <button key={offer.type} type="button" onClick={() => press(offer)}>
              {offerText(offer)}
            </button>
          ),
      )}
      {onward && (
        <Onward key={offerText(onward)} onPress={() => press(onward)}>
          {offerText(onward)}
        </Onward>
      )}
      {asked?.position === snapshot.position && (
        <Question
          heading={`${offerText(asked.offer)}?`}
          yes={offerText(asked.offer)}
          onYes={() => send({ type: asked.offer.type })}
          onClose={() => setAsked(undefined)}
        />
      )}
    </div>
  );
}

/** The button that goes on, which Enter presses too. */
export function Onward({ children, onPress }: { readonly children: string; onPress(): void }): ReactElement {
  useKeyPress(({ key }) => {
    if (key === 'Enter') onPress();
  });
  return (
    <button type="button" className="primary onward" onClick={onPress}>
      {children}
    </button>
  );
}
