import { stripVTControlCharacters } from 'node:util';
import { styledCharsFromTokens, tokenize } from '@alcalzone/ansi-tokenize';
import chalk from 'chalk';
import { render } from 'ink-testing-library';
import { act } from 'react';
import { expect, onTestFinished } from 'vitest';
import { KeyDecoder } from '../../source/terminal/key-decoder.ts';
import { App, arriveAt } from '../../source/ui/app.tsx';
import { DisplayContext, detachedDisplay, keyForInk } from '../../source/ui/display.ts';
import { Farewell } from '../../source/ui/farewell.ts';

/** React then finishes each key's work, effects included, before the next key. */
async function settled(work) {
  globalThis.IS_REACT_ACT_ENVIRONMENT = true;
  await act(async () => work());
  globalThis.IS_REACT_ACT_ENVIRONMENT = false;
}

/** Any component under ink-testing-library, on a display of its own. Frames come without their colours. */
export async function openScreen(element, { columns = 80, rows = 24, ...abilities } = {}) {
  chalk.level = 2;
  const held = [];
  const copied = [];
  const display = {
    ...detachedDisplay({ columns, rows }),
    ...abilities,
    copy: (text) => copied.push(text),
    hold: (work) => held.push(work),
  };
  let app = null;
  const step = async (work) => {
    await settled(work);
    while (held.length > 0) await settled(() => held.shift());
  };
  await step(() => {
    app = render(null);
    // The library's own terminal is always 100 columns wide.
    Object.defineProperty(app.stdout, 'columns', { value: columns });
    app.rerender(<DisplayContext value={display}>{element}</DisplayContext>);
  });
  onTestFinished(() => app.unmount());
  const frame = () => stripVTControlCharacters(app.lastFrame()).replace(/ +$/gm, '');

  return {
    copied,
    frame,
    /** Does something outside the tree, and gives the frame that follows. */
    after: (work) => step(work).then(frame),
    /** Presses the keys one by one, and gives the frame that follows. */
    async press(...texts) {
      const keys = [];
      const decoder = new KeyDecoder((decoded) => keys.push(...decoded));
      for (const text of texts) decoder.push(text);
      const send = (left) => left !== undefined && app.stdin.write(left);
      for (const key of keys) await step(() => send(keyForInk(display, key)));
      return frame();
    },
    async shows(pattern) {
      await expect.poll(frame).toMatch(pattern);
      await step(() => {});
      return frame();
    },
    /** The colours in which a text begins, wherever it shows, as Ink's props name them. */
    coloursOf: (text) =>
      app
        .lastFrame()
        .split('\n')
        .flatMap((line) => coloursIn(line, text)),
  };
}

/** The whole component tree. */
export async function openApp(machine, start = { type: 'menu' }, { pace = 0, ...display } = {}) {
  const farewell = new Farewell();
  const app = (
    <App machine={machine} first={await arriveAt(start)} warnings={[]} farewell={farewell} pace={pace} />
  );
  return { ...(await openScreen(app, display)), farewell };
}

function coloursIn(line, text) {
  const cells = styledCharsFromTokens(tokenize(line));
  return cells.flatMap(({ styles }, place) => {
    const here = cells.slice(place, place + text.length).map(({ value }) => value);
    if (!here.join('').startsWith(text)) return [];
    const codes = styles.map(({ code }) => code).join('');
    const [color, fill] = [38, 48].map((layer) => new RegExp(`\\[${layer};5;(\\d+)m`).exec(codes)?.[1]);
    return [{ color: color && `ansi256(${color})`, fill: fill && `ansi256(${fill})` }];
  });
}
