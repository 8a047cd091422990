import type { Device } from './device.ts';
import type { GuestMessage } from './protocol.ts';

/** This outlives a reload: the way back to a seat, and a message that the host may not have had. */
export type Memory = {
  readonly code?: string;
  readonly name?: string;
  readonly token?: string;
  readonly request?: GuestMessage;
};

/** Only the name is kept from another game. */
export function recall(device: Device, code: string): Memory {
  try {
    const memory: Memory = JSON.parse(device.load() ?? '{}');
    return memory.code === code ? memory : { code, name: memory.name };
  } catch {
    return { code };
  }
}

export function remember(device: Device, memory: Memory): void {
  try {
    device.save(JSON.stringify(memory));
  } catch {
    // A browser may forbid storage. After a reload its guest comes back with their key.
  }
}
