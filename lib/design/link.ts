import CRC32 from 'crc-32';
import * as z from 'zod/mini';
import { pack, unpack } from './link-packing';
import { parseDesign } from './parse';
import { withoutShelf } from './queries';
import { FORMAT_VERSION, type Design } from './schema';

/** What a self-contained link carries. */
export interface LinkContents {
  readonly design: Design;
  readonly rules: string;
  readonly division: number | null;
  /** Pieces that were not understood, as the first links carry them. Later ones have them among the design's doubts. */
  readonly unread?: readonly string[];
}

export interface LinkProblem {
  readonly ok: false;
  readonly cause: 'empty' | 'cut-off' | 'damaged' | 'newer' | 'too-large';
  readonly message: string;
}

export type DecodedLink = { ok: true; contents: LinkContents } | LinkProblem;

const LINK_VERSION = 1;
const MOST_BYTES = 2 ** 20;

/** Version, length of the data, data, checksum. It ends in a digit or letter, as chats drop closing punctuation. */
const WHOLE = /^1\.(\d{1,7})\.([\w-]+)\.([\da-f]{8})$/;
const BEGUN = /^1(?:\.\d*|\.(\d+)\.([\w-]*)(?:\.[\da-f]{0,7})?)?$/;

const MESSAGES: Readonly<Record<LinkProblem['cause'], string>> = {
  empty: 'This link has no design in it: everything after its # is missing.',
  'cut-off': 'The end of this link is missing. Chats and mail programs often shorten long links.',
  damaged: 'Some of this link’s characters were changed or lost on the way.',
  newer: 'This link was made by a newer Scrutineer than this one.',
  'too-large': 'This link unpacks to more than 1 MB, which is the limit for a design.',
};

const envelope = z.object({
  rules: z.string(),
  division: z.nullable(z.number()),
  unread: z.array(z.string()),
  design: z.looseObject({ format: z.number() }),
});

export function problem(cause: LinkProblem['cause'], message = MESSAGES[cause]): LinkProblem {
  return { ok: false, cause, message };
}

function checksum(data: string): string {
  return (CRC32.str(data) >>> 0).toString(16).padStart(8, '0');
}

/** Wraps packed data as a fragment. */
export function seal(data: string): string {
  return [LINK_VERSION, data.length, data, checksum(data)].join('.');
}

/** The part of a link after its #, which a browser sends to no server. */
export function encodeLink({ rules, division, unread = [], design }: LinkContents): string {
  return seal(pack(JSON.stringify({ rules, division, unread, design: withoutShelf(design) })));
}

export function linkPath(fragment: string): string {
  return `/s#${fragment}`;
}

/** Tells a fragment from a sheet's id, which has no dot. */
export function isFragment(text: string): boolean {
  return text.includes('.');
}

function whyNotWhole(fragment: string): LinkProblem {
  if (!fragment) return problem('empty');
  if (Number(/^(\d{1,3})\./.exec(fragment)?.[1]) > LINK_VERSION) return problem('newer');
  const [begun, length = Infinity, data = ''] = BEGUN.exec(fragment) ?? [];
  return problem(begun && data.length <= Number(length) ? 'cut-off' : 'damaged');
}

function contentsOf(json: unknown): DecodedLink {
  const fields = envelope.safeParse(json);
  if (!fields.success) return problem('damaged');
  const parsed = parseDesign(fields.data.design);
  if (parsed.ok) return { ok: true, contents: { ...fields.data, design: parsed.design } };
  if (fields.data.design.format > FORMAT_VERSION) return problem('newer', parsed.message);
  return problem('damaged', `This link arrived whole, but its design cannot be read here. ${parsed.message}`);
}

/** A link may come with its #, with breaks where a mail program wrapped it, and with the end of a sentence. */
export function bareFragment(text: string): string {
  return text.replace(/^#|\s|%20|%0[AD]/gi, '').replace(/(?:[.,;:!?)\]'"…]|%3E|%22|%E2%80%A6){1,4}$/i, '');
}

/** Checks and unpacks a fragment, and hands its JSON to `read`. Never throws. */
export function unseal<Read>(text: string, read: (json: unknown) => Read): Read | LinkProblem {
  const fragment = bareFragment(text);
  const [, length, data, sum] = WHOLE.exec(fragment) ?? [];
  if (data === undefined) return whyNotWhole(fragment);
  if (String(data.length) !== length || checksum(data) !== sum) return problem('damaged');
  try {
    const json = unpack(data, MOST_BYTES);
    return json === null ? problem('too-large') : read(JSON.parse(json));
  } catch {
    return problem('damaged');
  }
}

/** Never throws. */
export function decodeLink(text: string): DecodedLink {
  return unseal(text, contentsOf);
}
