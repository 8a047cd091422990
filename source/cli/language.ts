import type { Messages } from '../messages/catalog.ts';
import { messagesFor, tagIn } from '../messages/locales.ts';
import { chosenLocale } from '../setup/preferences.ts';
import type { Request } from '../setup/request.ts';
import type { DataFolder } from '../storage/data-folder.ts';

/** These parts of a request decide its front end and its language. */
export type Output = Pick<Request, 'locale' | 'plain' | 'screen-reader' | 'json'> & {
  readonly command?: string;
};

export function printsReport({ command = '', json }: Output): boolean {
  return ['words', 'challenge', 'report'].includes(command) || !!json;
}

export function hasFullScreen(output: Output): boolean {
  const { stdin, stdout, env } = process;
  return !output.plain && !output['screen-reader'] && !!stdin.isTTY && !!stdout.isTTY && env.TERM !== 'dumb';
}

/** A script may be reading plain mode or a report, so those stay English unless `--locale` is given. */
export function followsSettings(output: Output): boolean {
  return !printsReport(output) && (hasFullScreen(output) || !!output['screen-reader']);
}

export function messagesOf(output: Output, folder: DataFolder): Promise<Messages> {
  if (output.locale || !followsSettings(output)) return messagesFor(output.locale);
  return messagesFor(chosenLocale(folder) ?? systemTag());
}

/** Windows has no variables for it. Elsewhere `Intl` reads the same ones, and takes milliseconds to load. */
export function systemTag(): string | undefined {
  return (
    tagIn(process.env) ??
    (process.platform === 'win32' ? new Intl.Collator().resolvedOptions().locale : undefined)
  );
}
