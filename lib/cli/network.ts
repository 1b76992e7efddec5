import { reachOf } from '@/lib/sheet/reach';
import type { NetworkInterfaceInfo } from 'node:os';
import { type Address, isEveryAddress, localUrl } from './address';

type Interfaces = Record<string, Pick<NetworkInterfaceInfo, 'address' | 'family' | 'internal'>[] | undefined>;

/** The adapters of containers, virtual machines and VPNs, which a phone in the room is not on. */
const VIRTUAL =
  /^(docker|br-|bridge|veth|virbr|lx[cd]|cni|podman|vmnet|vbox|u?tun|tap|wg|zt|tailscale)|virtual|vmware/i;

/** The addresses at which other devices may reach a server, the likeliest first. None if it keeps them out. */
export function networkUrls({ host, port }: Address, interfaces: Interfaces): string[] {
  if (!isEveryAddress(host)) return [localUrl({ host, port })].filter((url) => reachOf(url) !== 'computer');
  return Object.entries(interfaces)
    .flatMap(([name, addresses = []]) =>
      addresses
        .filter(({ family, internal }) => family === 'IPv4' && !internal)
        .map(({ address }) => ({ url: localUrl({ host: address, port }), doubt: doubtOf(name, address) })),
    )
    .sort((a, b) => a.doubt - b.doubt)
    .map(({ url }) => url);
}

function doubtOf(name: string, address: string): number {
  // An adapter gives itself such an address when no router answers.
  if (address.startsWith('169.254.')) return 4;
  if (VIRTUAL.test(name)) return 3;
  if (reachOf(`http://${address}`) !== 'network') return 2;
  return /^(wl|wi-?fi)/i.test(name) ? 0 : 1;
}
