import { expect, test } from 'vitest';
import { addressesFor } from '../../source/remote/addresses.ts';

/** Stands in for `os.networkInterfaces`. A row is a name, an address and whatever else is unusual about it. */
function adapters(...rows) {
  const all = {};
  for (const [name, address, more] of rows) {
    const version = address.includes(':')
      ? { family: 'IPv6', netmask: 'ffff:ffff:ffff:ffff::', scopeid: 0 }
      : { family: 'IPv4', netmask: '255.255.255.0' };
    all[name] = [
      ...(all[name] ?? []),
      { address, mac: '3c:22:fb:10:20:30', internal: false, ...version, ...more },
    ];
  }
  return () => all;
}

const WIFI = ['Wi-Fi', '192.168.1.23'];
const CABLE = ['Ethernet', '192.168.1.23'];
const ALONE = { netmask: '255.255.255.255', mac: '00:00:00:00:00:00' };

test.each([
  ['VirtualBox on Windows', ['VirtualBox Host-Only Network', '192.168.56.1'], CABLE],
  ['VirtualBox under a plain name', ['Ethernet 2', '192.168.56.1', { mac: '0a:00:27:00:00:0c' }], CABLE],
  ['VMware on Windows', ['VMware Network Adapter VMnet8', '192.168.80.1'], CABLE],
  ['Tailscale on Windows', ['Tailscale', '100.101.102.103', { netmask: '255.192.0.0' }], CABLE],
  [
    "WSL's switch",
    ['vEthernet (WSL (Hyper-V firewall))', '172.24.0.1'],
    ['vEthernet (External)', '10.0.0.5'],
  ],
  ['a VPN under a plain name', ['Ethernet 3', '10.8.0.6'], WIFI],
  ['a cable with no network', ['Ethernet', '169.254.12.7'], ['Ethernet 2', '10.1.2.3']],
  ['a VPN on a Mac with a hotspot', ['utun4', '10.8.0.6'], ['bridge100', '192.168.2.1']],
  ['a VPN on a Mac whose hotspot has other numbers', ['ipsec0', '10.8.0.6'], ['bridge100', '192.168.3.1']],
  ["a Mac's virtual machines", ['bridge100', '192.168.64.1'], ['bridge101', '192.168.2.1']],
  ["a Mac's bridge", ['bridge100', '192.168.2.1'], ['en0', '10.0.0.5']],
  ['a tunnel of any name', ['office', '10.66.0.2', ALONE], ['enp3s0', '10.0.0.5']],
  ["a phone's stand-in for version 4", ['en0', '192.0.0.2', ALONE], ['en0', '2001:db8::7']],
  ['Docker', ['docker0', '172.17.0.1'], ['br0', '172.17.4.20']],
  ['Tailscale on a network with its numbers', ['tailscale0', '100.70.0.1', ALONE], ['eth0', '100.70.3.9']],
  ['version 6', ['wlan0', '2001:db8::7'], ['eth0', '10.0.0.5']],
])('the address that a phone can reach comes before %s', (_, other, reachable) => {
  for (const listed of [adapters(other, reachable), adapters(reachable, other)])
    expect(addressesFor(undefined, listed)).toEqual([reachable[1], other[1]]);
});

test('only addresses at which the server listens, and which another device could use, are offered', () => {
  const listed = adapters(
    ['lo', '127.0.0.1', { internal: true }],
    ['wlan0', 'fe80::1', { scopeid: 3 }],
    ['wlan0', '2001:db8::7'],
    ['wlan0', '192.0.2.7'],
  );
  expect(addressesFor(undefined, listed)).toEqual(['192.0.2.7', '2001:db8::7']);
  expect(addressesFor('0.0.0.0', listed)).toEqual(['192.0.2.7']);
  expect(addressesFor('127.0.0.1', listed)).toEqual(['127.0.0.1']);
  expect(addressesFor(undefined, adapters())).toEqual(['127.0.0.1']);
});
