import type { Form } from './forms/form.ts';
import type { Hosting } from './hosting.ts';
import type { Start } from './start.ts';

/** Where a command or a menu item leads. Each front end can show every one of these. */
export type Destination =
  | Start
  | Hosting
  | { readonly type: 'form'; readonly form: Form }
  | { readonly type: 'statistics'; readonly player?: string }
  | { readonly type: 'menu' | 'how-to-play' | 'quit' };
