import { render } from 'ink-testing-library';
import { act } from 'react';
import { expect, onTestFinished } from 'vitest';
import { KeyDecoder } from '../../source/terminal/key-decoder.ts';
import { App } from '../../source/ui/app.tsx';
import { DisplayContext, detachedDisplay } from '../../source/ui/display.ts';
import { Farewell } from '../../source/ui/farewell.ts';

/** React then finishes each key's work, effects included, before the next key. */
async function settled(work) {
  globalThis.IS_REACT_ACT_ENVIRONMENT = true;
  await act(async () => work());
  globalThis.IS_REACT_ACT_ENVIRONMENT = false;
}

/** The real component tree under ink-testing-library. */
export async function openApp(machine, start = { type: 'menu' }, { columns = 80, rows = 24, pace = 0 } = {}) {
  const held = [];
  const copied = [];
  const display = {
    ...detachedDisplay({ columns, rows }),
    copy: (text) => copied.push(text),
    hold: (work) => held.push(work),
  };
  const farewell = new Farewell();
  let app = null;
  const step = async (work) => {
    await settled(work);
    while (held.length > 0) await settled(() => held.shift());
  };
  await step(() => {
    app = render(
      <DisplayContext value={display}>
        <App machine={machine} start={start} warnings={[]} farewell={farewell} pace={pace} />
      </DisplayContext>,
    );
  });
  onTestFinished(() => app.unmount());

  return {
    farewell,
    copied,
    frame: () => app.lastFrame(),
    /** Presses the keys one by one, and gives the frame that follows. */
    async press(...texts) {
      const keys = [];
      const decoder = new KeyDecoder((decoded) => keys.push(...decoded));
      for (const text of texts) decoder.push(text);
      for (const key of keys) await step(() => display.editor.takes?.(key) || app.stdin.write(key));
      return app.lastFrame();
    },
    async shows(pattern) {
      await expect.poll(() => app.lastFrame()).toMatch(pattern);
      await step(() => {});
      return app.lastFrame();
    },
  };
}
