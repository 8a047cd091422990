import { HOUSE_RULES } from '../engine/rules.ts';
import type { Messages } from '../messages/catalog.ts';

export type Topic = { readonly title: string; readonly paragraphs: readonly string[] };

export function howToPlay({ help, options }: Messages): Topic[] {
  const { duel, solo, houseRules, together, spelling, words } = help.howToPlay;
  const paragraphs = HOUSE_RULES.map((rule) => houseRules.rule(options[rule]));
  return [duel, solo, { title: houseRules.title, paragraphs }, together, spelling, words];
}
