import { isIP, type Server } from 'node:net';
import { type NetworkInterfaceInfo, networkInterfaces } from 'node:os';
import { printable } from '../engine/text.ts';
import { Problem, type ProblemFacts, UsageProblem } from '../messages/problem.ts';
import { causeOf } from '../storage/system-error.ts';

/** With no address, a server listens on every interface. */
export type Endpoint = { readonly port: number; readonly address?: string };

type Adapter = NetworkInterfaceInfo & { readonly name: string };

/** A phone is most likely to reach the first kind of network, and least likely to reach the last. */
const NETWORKS = ['wireless', 'wired', 'hotspot', 'bridge', 'tunnel', 'virtual', 'unconnected'] as const;

const WIRELESS_NAME = /^(wl|wi-?fi|wireless)/i;
/** A Mac's hotspot is a bridge, by default on 192.168.2.x. Its virtual machines have bridges too. */
const MAC_BRIDGE_NAME = /^bridge\d/;
const TUNNEL_NAME =
  /^(u?tun|tap|wg|ppp|ipsec|zt|feth|cscotun|gpd)|vpn|tailscale|wireguard|wintun|zerotier|hamachi|nordlynx|warp/i;
/** Hyper-V's other switches are left out, since an external one holds the computer's real address. */
const VIRTUAL_NAME =
  /^(docker|br-|veth(?!ernet)|virbr|vmnet|vnic|vbox|cni|podman|lx[cd])|virtualbox|vmware|^vEthernet \((wsl|default switch|nat|docker)/i;
/** Windows may call the adapter of VirtualBox or VMware "Ethernet 2". Its hardware address still tells. */
const VIRTUAL_HARDWARE = /^(0a:00:27|00:50:56:c0)/i;

/** Gives the port, since the system chooses one when 0 is asked for. */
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

/** Lists what a guest could type to reach a server that listens on `address`, the likeliest first. */
export function addressesFor(address: string | undefined, interfaces = networkInterfaces): string[] {
  if (address !== undefined && !/^[0.:]+$/.test(address)) return [address];
  const hasSix = address === undefined || isIP(address) === 6;
  const usable = Object.entries(interfaces())
    .flatMap(([name, entries = []]) => entries.map((entry): Adapter => ({ ...entry, name })))
    // A link-local address of version 6 needs the name of an interface on the guest's own computer.
    .filter(({ internal, family, scopeid }) => !internal && (family === 'IPv4' || (hasSix && !scopeid)))
    .sort((one, other) => rankOf(one) - rankOf(other));
  return usable.length > 0 ? [...new Set(usable.map((entry) => entry.address))] : ['127.0.0.1'];
}

/** On the local networks, any address of version 4 comes first, since a guest may have to type it. */
function rankOf(adapter: Adapter): number {
  const rank = NETWORKS.indexOf(networkOf(adapter));
  return adapter.family === 'IPv6' ? Math.max(rank, NETWORKS.indexOf('hotspot')) + 0.5 : rank;
}

function networkOf({ name, address, netmask, mac }: Adapter): (typeof NETWORKS)[number] {
  // An adapter gives itself such an address when no network answers it.
  if (address.startsWith('169.254.')) return 'unconnected';
  if (VIRTUAL_NAME.test(name) || VIRTUAL_HARDWARE.test(mac)) return 'virtual';
  // With this mask the network holds no other device.
  if (TUNNEL_NAME.test(name) || netmask === '255.255.255.255') return 'tunnel';
  if (MAC_BRIDGE_NAME.test(name)) return address.startsWith('192.168.2.') ? 'hotspot' : 'bridge';
  return WIRELESS_NAME.test(name) ? 'wireless' : 'wired';
}
