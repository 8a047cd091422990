import { createRoot } from 'react-dom/client';
import { App } from './app.tsx';
import { CODE_PATH } from './protocol.ts';
import { CodeScreen } from './screens/door.tsx';
import { Seat } from './seat.ts';

const root = createRoot(document.getElementById('page') ?? document.body);

function enter(code: string): void {
  // So that a reload comes back here.
  history.replaceState(null, '', `/${code}`);
  const seat = new Seat(code, (state) =>
    root.render(
      state.line === 'wrong-code' ? (
        <CodeScreen wrongCode={code} onCode={enter} />
      ) : (
        <App seat={seat} state={state} />
      ),
    ),
  );
  seat.enter();
}

const code = CODE_PATH.exec(location.pathname)?.[1];
if (code) enter(code.toLowerCase());
else root.render(<CodeScreen onCode={enter} />);
