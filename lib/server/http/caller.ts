import { Refusal } from '@/lib/server/refusal';
import { readSettings } from '@/lib/server/settings';
import { reachOf } from '@/lib/sheet/reach';

/** What a route's request and a page's `headers()` have in common. */
type RequestHeaders = Pick<Headers, 'get'>;

function listIn(headers: RequestHeaders, name: string): string[] {
  return (headers.get(name) ?? '')
    .split(',')
    .map((item) => item.trim())
    .filter(Boolean);
}

/** Some proxies add the caller's port, which is new for each connection. A bare IPv6 address has none. */
function withoutPort(address: string): string {
  const host = /^\[(.*)\](?::\d+)?$/.exec(address)?.[1] ?? address;
  return /^(?:::ffff:)?(\d+(?:\.\d+){3})(?::\d+)?$/i.exec(host)?.[1] ?? host.toLowerCase();
}

/**
 * Each proxy adds its caller to the end of X-Forwarded-For, so anything earlier is only the client's word.
 * With no proxy, `scrutineer serve` drops that header and Next fills it in from the socket.
 */
export function clientAddress(headers: RequestHeaders): string {
  const addresses = listIn(headers, 'X-Forwarded-For');
  const hops = Math.max(1, readSettings().trustedProxies);
  return withoutPort(addresses.at(-hops) ?? addresses[0] ?? 'unknown');
}

/**
 * The base of links for this caller: PUBLIC_URL, or else the address by which the caller reached the app,
 * unless only this computer can open that one and the server has a better.
 */
export function baseUrl(headers: RequestHeaders): string {
  const { publicUrl, networkUrl, trustedProxies } = readSettings();
  if (publicUrl) return publicUrl;

  const forwarded = (name: string) => (trustedProxies > 0 ? listIn(headers, name)[0] : undefined);
  const protocol = forwarded('X-Forwarded-Proto') === 'https' ? 'https' : 'http';
  const address = `${protocol}://${forwarded('X-Forwarded-Host') ?? headers.get('Host') ?? ''}`;
  if (!URL.canParse(address)) throw new Refusal('invalid-request', 'The Host header is missing or not valid.');
  return networkUrl && reachOf(address) === 'computer' ? networkUrl : new URL(address).origin;
}

export function bearerKey(headers: RequestHeaders): string | undefined {
  return /^Bearer +(\S+)$/i.exec(headers.get('Authorization') ?? '')?.[1];
}

export function requireBearerKey(headers: RequestHeaders): string {
  const key = bearerKey(headers);
  if (key) return key;
  throw new Refusal('key-required', 'Send the key in a header: "Authorization: Bearer <key>".', {
    headers: { 'WWW-Authenticate': 'Bearer' },
  });
}
