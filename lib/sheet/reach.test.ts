import { expect, it } from 'vitest';
import { reachOf } from './reach';

it.each([
  ['localhost:3000', 'computer'],
  ['127.0.0.1', 'computer'],
  ['[::1]:3000', 'computer'],
  ['192.168.1.20:3000', 'network'],
  ['172.20.0.4', 'network'],
  ['laptop.local', 'network'],
  ['laptop', 'network'],
  ['203.0.113.9', 'anyone'],
  ['cars.example.org', 'anyone'],
])('a link to %s reaches: %s', (host, reach) => {
  expect(reachOf(`http://${host}/v/abc`)).toBe(reach);
});
