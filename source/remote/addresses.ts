import { isIP, type Server } from 'node:net';
import { networkInterfaces } from 'node:os';
import { printable } from '../engine/text.ts';
import { Problem, UsageProblem } from '../messages/problem.ts';
import { causeOf, codeOf } from '../storage/system-error.ts';

/** With no address, a server listens on every interface. */
export type Endpoint = { readonly port: number; readonly address?: string };

/** Bridges to containers and virtual machines, which a friend is least likely to reach. */
const VIRTUAL = /^(docker|br-|bridge|veth|virbr|vmnet|vbox|cni|podman|lxc|lxd)/i;

/** Gives the port, which is news if any free one was asked for. */
export async function listenAt(
  server: Server,
  { port, address }: Endpoint,
  flag = '--port',
): Promise<number> {
  if (address !== undefined && address !== 'localhost' && !isIP(address)) {
    throw new UsageProblem(
      `"${printable(address)}" is not an IP address. Give --listen one of this computer's, such as 127.0.0.1.`,
    );
  }
  try {
    await new Promise<void>((resolve, reject) => server.on('error', reject).listen(port, address, resolve));
  } catch (error) {
    throw new Problem(refusalText(error, { port, address }, flag));
  }
  const bound = server.address();
  return typeof bound === 'object' && bound ? bound.port : port;
}

function refusalText(error: unknown, { port, address }: Endpoint, flag: string): string {
  const code = codeOf(error);
  const cure = `Choose another with ${flag}, or take any free one with ${flag} 0.`;
  if (code === 'EADDRINUSE') return `Port ${port} is in use. ${cure}`;
  if (code === 'EACCES' || address === undefined)
    return `Cannot use port ${port}: ${causeOf(error)}. ${cure}`;
  return `Cannot listen on ${address}. Give --listen one of this computer's addresses, or leave it out.`;
}

/** What a guest could type to reach a server that listens on `address`, the likeliest first. */
export function addressesFor(address: string | undefined, interfaces = networkInterfaces): string[] {
  if (address !== undefined && !/^[0.:]+$/.test(address)) return [address];
  const hasSix = address === undefined || isIP(address) === 6;
  const usable = Object.entries(interfaces())
    .flatMap(([name, entries = []]) => entries.map((entry) => ({ ...entry, name })))
    // A link-local address of version 6 needs the name of an interface on the guest's own computer.
    .filter(({ internal, family, scopeid }) => !internal && (family === 'IPv4' || (hasSix && !scopeid)))
    .map((entry) => ({
      ...entry,
      rank: Number(entry.family === 'IPv6') + 2 * Number(VIRTUAL.test(entry.name)),
    }))
    .sort((one, other) => one.rank - other.rank);
  return usable.length > 0 ? [...new Set(usable.map((entry) => entry.address))] : ['127.0.0.1'];
}
