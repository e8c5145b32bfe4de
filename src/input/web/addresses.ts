import { BlockList, isIP } from 'node:net';

const RESERVED_V4 = `0.0.0.0/8 10.0.0.0/8 100.64.0.0/10 127.0.0.0/8 169.254.0.0/16 172.16.0.0/12 192.0.0.0/24 192.0.2.0/24
  192.88.99.0/24 192.168.0.0/16 198.18.0.0/15 198.51.100.0/24 203.0.113.0/24 224.0.0.0/3`;
// Teredo and 6to4 can wrap a private IPv4 address.
const RESERVED_V6 = '2001::/23 2001:db8::/32 2002::/16 3fff::/20';

function inRanges(address: string, ranges: string, family: 'ipv4' | 'ipv6'): boolean {
  const list = new BlockList();
  for (const range of ranges.split(/\s+/)) {
    const [network = '', prefix] = range.split('/');
    list.addSubnet(network, Number(prefix), family);
  }
  return list.check(address, family);
}

/** Whether an IP address is on the public internet: not private, loopback, link-local or otherwise reserved. */
export function isPublicAddress(address: string): boolean {
  if (isIP(address) === 4) return !inRanges(address, RESERVED_V4, 'ipv4');
  return isIP(address) === 6 && inRanges(address, '2000::/3', 'ipv6') && !inRanges(address, RESERVED_V6, 'ipv6');
}
