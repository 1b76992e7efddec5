import { renderUnicodeCompact } from 'uqr';
import { type Address, isEveryAddress, localUrl } from './address';

interface Banner {
  address: Address;
  /** For other devices, the one that links use first. */
  urls: string[];
  /** Where the database is. */
  place: string;
  color: boolean;
}

/** What `serve` prints once it is listening. */
export function banner({ address, urls, place, color }: Banner): string {
  const [url, ...others] = urls;
  const lines = ['', `Scrutineer is at ${localUrl(address)}`];
  if (url) lines.push(`Phones can open ${url}`, '', qrCode(url, color), '');
  else if (isEveryAddress(address.host)) lines.push('This computer is not on a network. Join one, then start again.');
  if (others.length > 0) lines.push(`If they cannot, start again with PUBLIC_URL set to ${others.join(' or ')}`);
  return [...lines, `Sheets and events are kept in ${place}`, 'Ctrl+C stops it.'].join('\n');
}

/** The blocks are the code's light parts, so it is set white on black whatever the terminal's own colors. */
function qrCode(url: string, color: boolean): string {
  const code = renderUnicodeCompact(url, { border: 2 });
  return color ? code.replace(/^.+$/gm, '\x1b[97;40m$&\x1b[0m') : code;
}
