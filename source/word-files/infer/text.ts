import type { Heading, Item, Row, Shape } from '../blocks.ts';
import { judged, sampleOf } from '../sample.ts';
import { isPartName } from '../text-patterns.ts';

/** All that stands between two tables. */
export type Text = readonly (Heading | Item)[];

/** Rows and headings, among which there may still be titles and remarks. */
export type Draft = Shape & { readonly lines: readonly (Heading | Row)[] };

export const textOf = (block: Heading | Item): string => (block.kind === 'item' ? judged(block.text) : '');
export const sampleIn = (text: Text): string[] => sampleOf(text, textOf).map(textOf);

/** A heading that only its look gives away. It lies under the format's own, and "Week 3" is over any other. */
export function headingOf(text: string): Heading {
  const title = text.slice(0, 200).replace(/^[-#=*~[\s]+|[-#=*~\]:\s]+$/g, '');
  return { kind: 'heading', title, level: isPartName(title) ? 10 : 11 };
}
