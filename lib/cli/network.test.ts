import { expect, test } from 'vitest';
import { banner } from './banner';
import { networkUrls } from './network';

const ipv4 = (address: string) => [{ address, family: 'IPv4' as const, internal: address.startsWith('127.') }];
const lo = ipv4('127.0.0.1');

const laptop = {
  lo,
  eth1: ipv4('169.254.7.7'),
  docker0: ipv4('172.17.0.1'),
  'vEthernet (WSL)': ipv4('172.20.0.1'),
  eth2: ipv4('203.0.113.5'),
  eth0: ipv4('10.0.0.8'),
  wlan0: [{ address: 'fe80::1', family: 'IPv6' as const, internal: false }, ...ipv4('192.168.1.20')],
};

test.each(['0.0.0.0', '::'])('on %s, Wi-Fi comes first, and virtual or unplugged adapters last', (host) => {
  const order = ['192.168.1.20', '10.0.0.8', '203.0.113.5', '172.17.0.1', '172.20.0.1', '169.254.7.7'];
  expect(networkUrls({ host, port: 3000 }, laptop)).toEqual(order.map((address) => `http://${address}:3000`));
});

test.each([
  ['127.0.0.1', []],
  ['localhost', []],
  ['::1', []],
  ['10.0.0.8', ['http://10.0.0.8:3000']],
])('a server on %s offers %j', (host, urls) => {
  expect(networkUrls({ host, port: 3000 }, laptop)).toEqual(urls);
});

test('a laptop on no network offers nothing, and says so', () => {
  const address = { host: '0.0.0.0', port: 3000 };
  expect(networkUrls(address, { lo })).toEqual([]);
  expect(banner({ address, urls: [], place: 'cars.db', color: false })).toContain('not on a network');
});

test('the first address gets a QR code, and the others are listed', () => {
  const urls = ['http://192.168.1.20:3000', 'http://10.0.0.8:3000'];
  const text = banner({ address: { host: '0.0.0.0', port: 3000 }, urls, place: 'cars.db', color: false });
  expect(text).toMatch(/Phones can open http:\/\/192\.168\.1\.20:3000\n[\s█▀▄]{300,}.*http:\/\/10\.0\.0\.8:3000/);
});
