import type { Plan } from '../match/plan.ts';
import type { Form } from './forms/form.ts';

export type Message = {
  readonly type: 'message';
  readonly title: string;
  readonly lines: readonly string[];
  /** A line that is worth leaving in the terminal after the full screen closes. */
  readonly keep?: string;
};

/** Where a command, a menu item or a form leads. Each front end can show every one of these. */
export type Destination =
  | { readonly type: 'menu' | 'statistics' | 'how-to-play' | 'quit' }
  | { readonly type: 'form'; readonly form: Form }
  | { readonly type: 'game'; readonly plan: Plan }
  | Message;
