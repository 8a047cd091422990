import type { ReactElement } from 'react';
import { createRoot } from 'react-dom/client';
import { App } from './app.tsx';
import { codeInPath } from './code.ts';
import { browser } from './device.ts';
import { GuestSession } from './guest-session.ts';
import { LanguageProvider, loadFirstLanguage } from './language.tsx';
import { addPolyfills } from './polyfills.ts';
import { CodeScreen } from './screens/door.tsx';

/** If anything fails here, nothing is drawn, and the styles then show the HTML's own message. */
async function start(): Promise<void> {
  addPolyfills();
  const language = await loadFirstLanguage();
  const root = createRoot(document.getElementById('page') ?? document.body);
  const draw = (screen: ReactElement): void =>
    root.render(<LanguageProvider first={language}>{screen}</LanguageProvider>);

  function enter(code: string): void {
    // The address holds the code, so that a reload comes back here.
    history.replaceState(null, '', `/${code}`);
    const session = new GuestSession(browser, code, (state) => {
      if (state.connection === 'wrong-code') draw(<CodeScreen wrongCode={code} onCode={enter} />);
      else draw(<App session={session} state={state} />);
    });
    session.enter();
  }

  const code = codeInPath(location.pathname);
  if (code) enter(code);
  else draw(<CodeScreen onCode={enter} />);
}

void start();
