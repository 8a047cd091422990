import type { Heading, Item, Row, Shape } from '../blocks.ts';
import { judged, sampleOf } from '../sample.ts';
import { isPartName } from '../text-patterns.ts';

export type Text = readonly (Heading | Item)[];

export type Lines = readonly (Heading | Row)[];
/** Among a draft's rows and headings there may still be titles and remarks. */
export type Draft = Shape & { readonly lines: Lines };

export const textOf = (block?: Heading | Item): string => (block?.kind === 'item' ? judged(block.text) : '');
export const sampleIn = (text: Text): string[] => sampleOf(text, textOf).map(textOf);

/** A heading that is known by its look lies under the format's own. "Week 3" lies over any other such heading. */
export function headingOf(text: string): Heading {
  const title = text.slice(0, 200).replace(/^[-#=*~[\s]+|[-#=*~\]:\s]+$/g, '');
  return { kind: 'heading', title, level: isPartName(title) ? 10 : 11 };
}
