import { createContext, type ReactElement, type ReactNode, useContext, useMemo, useState } from 'react';
import type { Invitation } from '../../messages/hosting.ts';

const AddressContext = createContext({ shown: 0, showNext: (): void => {} });

/** The address that the host chose in the lobby stays the one on show in the game. */
export function AddressProvider({ children }: { readonly children: ReactNode }): ReactElement {
  const [shown, setShown] = useState(0);
  const choice = useMemo(() => ({ shown, showNext: () => setShown(shown + 1) }), [shown]);
  return <AddressContext value={choice}>{children}</AddressContext>;
}

export function useAddress({ addresses }: Invitation): [address: string, showNext: () => void] {
  const { shown, showNext } = useContext(AddressContext);
  return [addresses[shown % addresses.length] ?? '', showNext];
}
