import { freshServer } from '@/lib/server/testing/setup';
import { expect, test } from 'vitest';
import { baseUrl, clientAddress } from './caller';

const headers = new Headers({
  Host: 'laptop.test:3000',
  'X-Forwarded-Host': 'cars.example.org',
  'X-Forwarded-Proto': 'https',
  'X-Forwarded-For': '192.0.2.1, 192.0.2.2, 192.0.2.3',
});

test.each([
  [{}, 'http://laptop.test:3000'],
  [{ TRUST_PROXY: 'true' }, 'https://cars.example.org'],
  [{ TRUST_PROXY: 'true', PUBLIC_URL: 'https://club.example.org/' }, 'https://club.example.org'],
])('with %j, links start with %s', (settings, expected) => {
  freshServer(settings);
  expect(baseUrl(headers)).toBe(expected);
});

test.each([
  ['localhost:3000', 'http://192.168.1.20:3000'],
  ['127.0.0.1:3000', 'http://192.168.1.20:3000'],
  ['[::1]:3000', 'http://192.168.1.20:3000'],
  ['0.0.0.0:3000', 'http://192.168.1.20:3000'],
  ['laptop.local:3000', 'http://laptop.local:3000'],
])('on a server that lets phones in, links made at %s start with %s', (Host, expected) => {
  freshServer({ SCRUTINEER_NETWORK_URL: 'http://192.168.1.20:3000' });
  expect(baseUrl(new Headers({ Host }))).toBe(expected);
});

test('a Host that is no address is refused', () => {
  freshServer();
  expect(() => baseUrl(new Headers({ Host: 'two words' }))).toThrow('Host header');
});

test.each([
  ['1', '192.0.2.3'],
  ['2', '192.0.2.2'],
  ['5', '192.0.2.1'],
])('behind %s proxies the client is %s', (proxies, expected) => {
  freshServer({ TRUST_PROXY: proxies });
  expect(clientAddress(headers)).toBe(expected);
});

test.each([
  ['192.0.2.7:50123', '192.0.2.7'],
  ['::ffff:192.0.2.7', '192.0.2.7'],
  ['[::ffff:192.0.2.7]:50123', '192.0.2.7'],
  ['[2001:DB8::7]:50123', '2001:db8::7'],
  ['[2001:db8::7]', '2001:db8::7'],
  ['2001:db8::7:80', '2001:db8::7:80'],
])('a forwarded %s is the client %s', (forwarded, expected) => {
  freshServer({ TRUST_PROXY: 'true' });
  expect(clientAddress(new Headers({ 'X-Forwarded-For': forwarded }))).toBe(expected);
});
