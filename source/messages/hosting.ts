/** What a friend needs in order to join. */
export type Invitation = {
  readonly code: string;
  readonly port: number;
  /** The guests' page is served on this port. */
  readonly webPort: number;
  /** The likeliest comes first, and there is always one. */
  readonly addresses: readonly string[];
  /** The host key's fingerprint, as ssh prints it. */
  readonly fingerprint: string;
};

export function joinCommand({ port, code }: Invitation, address: string): string {
  return `ssh -p ${port} ${code}@${address}`;
}

export function pageAddress({ webPort, code }: Invitation, address: string): string {
  return `http://${address.includes(':') ? `[${address}]` : address}:${webPort}/${code}`;
}
