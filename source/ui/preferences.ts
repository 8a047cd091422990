import { createContext, useContext } from 'react';

export type Preferences = {
  /** A letter is guessed the moment that it is pressed. */
  readonly sendsAtOnce: boolean;
  readonly hasMotion: boolean;
};

/** A guest's tree has no provider, and so neither. */
export const PreferencesContext = createContext<Preferences>({ sendsAtOnce: false, hasMotion: false });

export function usePreferences(): Preferences {
  return useContext(PreferencesContext);
}
