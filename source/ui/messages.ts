import { createContext, useContext } from 'react';
import type { Messages } from '../messages/catalog.ts';
import { en } from '../messages/en/index.ts';

/** Each tree has its own language, since the host and the guests share one process. */
export const MessagesContext = createContext<Messages>(en);

export function useMessages(): Messages {
  return useContext(MessagesContext);
}
