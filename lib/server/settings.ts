import envPaths from 'env-paths';
import { join, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';

export interface SqliteSetting {
  kind: 'sqlite';
  /** DATABASE_URL with its path made absolute. */
  url: string;
  file: string;
}

export interface PostgresSetting {
  kind: 'postgres';
  url: string;
  schema: string;
}

export type DatabaseSetting = (SqliteSetting | PostgresSetting) & {
  /** Where it is, for messages: never with a password. */
  place: string;
};

export interface ServerSettings {
  database: DatabaseSetting;
  /** The base of shared links, with no slash at its end; null to use the address that the caller used. */
  publicUrl: string | null;
  /** Where other devices reach a server that lets them in. `scrutineer serve` works it out and passes it on. */
  networkUrl: string | null;
  /** How many proxies stand in front of the app. */
  trustedProxies: number;
  /** 0 is no limit. */
  writesPerMinute: number;
  /** Whether sheets may be published and searched. */
  library: boolean;
}

const DEFAULT_WRITES_PER_MINUTE = 120;

/** Reads the environment, and throws a message that names the variable if one is wrong. Empty counts as unset. */
export function readSettings(env: Record<string, string | undefined> = process.env): ServerSettings {
  return {
    database: parseDatabase(env.DATABASE_URL || defaultDatabaseUrl()),
    publicUrl: env.PUBLIC_URL ? parsePublicUrl(env.PUBLIC_URL) : null,
    networkUrl: env.SCRUTINEER_NETWORK_URL || null,
    trustedProxies: env.TRUST_PROXY ? parseTrustProxy(env.TRUST_PROXY) : 0,
    writesPerMinute: env.WRITES_PER_MINUTE ? parseWriteLimit(env.WRITES_PER_MINUTE) : DEFAULT_WRITES_PER_MINUTE,
    library: env.LIBRARY ? parseLibrary(env.LIBRARY) : true,
  };
}

const LOG_LEVELS = ['debug', 'info', 'warn', 'error', 'silent'];

/** On a terminal, a line for each request would scroll the address and its QR code away. */
export function readLogLevel(env: Record<string, string | undefined>, onTerminal: boolean): string {
  const level = env.LOG_LEVEL?.toLowerCase() || (onTerminal ? 'warn' : 'info');
  if (LOG_LEVELS.includes(level)) return level;
  throw new Error(`LOG_LEVEL must be one of ${LOG_LEVELS.join(', ')}, not "${env.LOG_LEVEL}".`);
}

function defaultDatabaseUrl(): string {
  return `file:${join(envPaths('scrutineer', { suffix: '' }).data, 'scrutineer.db')}`;
}

function parseDatabase(url: string): DatabaseSetting {
  if (/^file:./.test(url)) return parseSqlite(url);
  if (/^postgres(ql)?:\/\//.test(url)) return parsePostgres(url);
  // The value is not repeated in the message, as it may hold a password.
  throw new Error('DATABASE_URL must be like file:./scrutineer.db or postgresql://user:password@host/database.');
}

function parseSqlite(url: string): DatabaseSetting {
  const path = url.startsWith('file:///') ? fileURLToPath(url) : url.slice('file:'.length);
  const file = resolve(/* turbopackIgnore: true */ path);
  return { kind: 'sqlite', url: `file:${file}`, file, place: file };
}

function parsePostgres(url: string): DatabaseSetting {
  // An address for a Unix socket may name a user and no host, which URL does not allow.
  const withHost = url.replace('@/', '@localhost/');
  if (!URL.canParse(withHost)) {
    throw new Error('DATABASE_URL is not a valid address. Percent-encode any of / ? # @ in its password.');
  }
  const { host, pathname, searchParams } = new URL(withHost);
  const schema = searchParams.get('schema') || 'public';
  return { kind: 'postgres', url, schema, place: `postgresql://${host}${pathname}` };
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

function parseLibrary(text: string): boolean {
  if (/^(true|yes|on|1)$/i.test(text)) return true;
  if (/^(false|no|off|0)$/i.test(text)) return false;
  throw new Error(`LIBRARY must be on or off, not "${text}".`);
}
