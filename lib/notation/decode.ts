import fixUtf8 from 'fix-utf8';
import iconv from 'iconv-lite';
import { chardet } from 'jschardet';

const ENCODINGS = ['utf-8', 'utf-8-sig', 'utf-16', 'utf-16-le', 'utf-16-be', 'windows-1252'];

/** A file's text, in its declared charset or else as it was saved. One stray byte makes UTF-8 look like Windows-1252, which `fixUtf8` undoes. */
export function decodeText(bytes: Uint8Array, charset?: string): string {
  if (charset) return iconv.decode(Buffer.from(bytes), charset);
  // The detector takes 50 MB in each thread that uses it. Zero bytes may mean UTF-16.
  const plain = new TextDecoder().decode(bytes);
  if (!/[\0\ufffd]/.test(plain)) return plain;
  const { encoding } = chardet.detect(bytes, { includeEncodings: ENCODINGS, maxBytes: Math.max(1, bytes.length) });
  const text = iconv.decode(Buffer.from(bytes), encoding?.replace(/-sig/i, '') ?? 'utf-8');
  return encoding === 'Windows-1252' ? fixUtf8(text) : text;
}

export function isCharset(name: string): boolean {
  return iconv.encodingExists(name);
}
