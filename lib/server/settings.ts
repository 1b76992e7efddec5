import envPaths from 'env-paths';
import { join, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';

export interface DatabaseSetting {
  /** DATABASE_URL with its path made absolute. */
  url: string;
  file: string;
}

export interface Settings {
  database: DatabaseSetting;
  /** The base of shared links, with no slash at its end; null to use the address that the caller used. */
  publicUrl: string | null;
  /** How many proxies stand in front of the app. */
  trustedProxies: number;
  /** 0 is no limit. */
  writesPerMinute: number;
}

const DEFAULT_WRITES_PER_MINUTE = 120;

/** Reads the environment, and throws a message that names the variable if one is wrong. Empty counts as unset. */
export function readSettings(env: Record<string, string | undefined> = process.env): Settings {
  return {
    database: parseDatabase(env.DATABASE_URL || defaultDatabaseUrl()),
    publicUrl: env.PUBLIC_URL ? parsePublicUrl(env.PUBLIC_URL) : null,
    trustedProxies: env.TRUST_PROXY ? parseTrustProxy(env.TRUST_PROXY) : 0,
    writesPerMinute: env.WRITES_PER_MINUTE ? parseWriteLimit(env.WRITES_PER_MINUTE) : DEFAULT_WRITES_PER_MINUTE,
  };
}

function defaultDatabaseUrl(): string {
  return `file:${join(envPaths('scrutineer', { suffix: '' }).data, 'scrutineer.db')}`;
}

function parseDatabase(url: string): DatabaseSetting {
  // The value is not repeated in the message, as it may hold a password.
  if (!/^file:./.test(url)) throw new Error('DATABASE_URL must name a SQLite file, as in file:./scrutineer.db.');
  const path = url.startsWith('file:///') ? fileURLToPath(url) : url.slice('file:'.length);
  const file = resolve(/* turbopackIgnore: true */ path);
  return { url: `file:${file}`, file };
}

function parsePublicUrl(text: string): string {
  if (!/^https?:\/\//i.test(text) || !URL.canParse(text)) {
    throw new Error(`PUBLIC_URL must be a web address such as https://cars.example.org, not "${text}".`);
  }
  const { origin, pathname } = new URL(text);
  return origin + pathname.replace(/\/+$/, '');
}

function parseTrustProxy(text: string): number {
  if (/^(true|yes|on)$/i.test(text)) return 1;
  if (/^(false|no|off)$/i.test(text)) return 0;
  if (/^\d+$/.test(text)) return Number(text);
  throw new Error(`TRUST_PROXY must be true, false or the number of proxies, not "${text}".`);
}

function parseWriteLimit(text: string): number {
  if (/^\d+$/.test(text)) return Number(text);
  throw new Error(`WRITES_PER_MINUTE must be a whole number (0 for no limit), not "${text}".`);
}
