import { isIP, type Server } from 'node:net';
import { networkInterfaces } from 'node:os';
import { printable } from '../engine/text.ts';
import { Problem, type ProblemFacts, UsageProblem } from '../messages/problem.ts';
import { causeOf } from '../storage/system-error.ts';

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
    throw new UsageProblem({ code: 'notAnIpAddress', address: printable(address) });
  }
  try {
    await new Promise<void>((resolve, reject) => server.on('error', reject).listen(port, address, resolve));
  } catch (error) {
    throw new Problem(refusalOf(error, { port, address }, flag));
  }
  const bound = server.address();
  return typeof bound === 'object' && bound ? bound.port : port;
}

function refusalOf(error: unknown, { port, address }: Endpoint, flag: string): ProblemFacts {
  const cause = causeOf(error);
  if (cause === 'EADDRINUSE') return { code: 'portInUse', port, flag };
  if (cause === 'EACCES' || address === undefined) return { code: 'cannotUsePort', port, flag, cause };
  return { code: 'cannotListen', address };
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
