import { bareFragment, isFragment, linkPath } from '@/lib/design/link';
import { displayName } from '@/lib/design/queries';
import { openLink } from '@/lib/notation/open-link';
import { describeChange, type Changes } from '@/lib/report/changes';
import { resolveRuleset } from '@/lib/ruleset/resolve';
import { read, write, type DatabaseReader } from './database/access';
import { Refusal, refuseFields } from './refusal';
import { keyMatches } from './secrets';
import { deletedSheet, findRow, loadSheet, requireOwnRow, sheetUrl, type SharedSheet } from './sheets';
import { inWorker, type Caller } from './workers/pool';
import type { Version } from './workers/tasks';
import type { NewerVersion, Related } from './version-fields';

/** Another design that a sheet's page links to. Its changes run from the older of the two to the newer. */
export interface Relative extends Pick<Related, 'relation' | 'id' | 'name'> {
  readonly path: string;
  readonly changes: Changes;
}

type Target = Pick<Relative, 'id' | 'path'> & { version: Version };

const MOST_VERSIONS = 200;

const noSuchSheet = (field: string, message: string): Refusal =>
  refuseFields('no-such-sheet', [{ path: [field], message }]);

/** This sheet and each newer one in turn, deleted or not. */
async function lineFrom(tables: DatabaseReader, first: string | null): Promise<{ id: string; deleted: boolean }[]> {
  const line = [];
  for (let id = first; id !== null && line.length < MOST_VERSIONS;) {
    const row = await tables.sheet.findUnique({ where: { id }, select: { newerId: true, deletedAt: true } });
    if (!row) break;
    line.push({ id, deleted: row.deletedAt !== null });
    id = row.newerId;
  }
  return line;
}

/** The newer sheet links back only on its own key, or anyone could put a link on another's page. */
export async function pointAtNewer(id: string, key: string, newer: NewerVersion): Promise<void> {
  if ((await requireOwnRow(id, key)).deletedAt) throw deletedSheet();
  const target = await findRow(newer.id);
  if (!target || target.deletedAt) throw noSuchSheet('id', 'The newer sheet does not exist, or was deleted.');
  const linksBack = newer.key != null;
  if (newer.key != null && !keyMatches(newer.key, target.deleteKeyHash)) {
    throw refuseFields('wrong-key', [{ path: ['key'], message: "That is not the newer sheet's key." }]);
  }
  await write(async (tables) => {
    const line = await lineFrom(tables, newer.id);
    if (line.some((version) => version.id === id)) {
      throw new Refusal('version-loop', 'A sheet cannot point at itself, or at one of its own earlier versions.');
    }
    if (line.length === MOST_VERSIONS) {
      throw new Refusal('version-loop', `That sheet leads to ${MOST_VERSIONS} versions or more. Point at the latest.`);
    }
    await tables.sheet.update({ where: { id }, data: { newerId: newer.id } });
    if (linksBack) await tables.sheet.update({ where: { id: newer.id }, data: { earlierId: id } });
  });
}

export async function stopPointing(id: string, key: string): Promise<void> {
  await requireOwnRow(id, key);
  await write((tables) => tables.sheet.update({ where: { id }, data: { newerId: null } }));
}

/** A deleted source is accepted: the copy can still be shared, and links to nothing. */
export async function requireSource(source: string): Promise<void> {
  if (isFragment(source)) {
    const opened = openLink(source);
    if (!opened.ok) throw noSuchSheet('source', opened.message);
  } else if (!(await findRow(source))) {
    throw noSuchSheet('source', 'The original is not on this server.');
  }
}

async function liveSheet(id: string | null | undefined): Promise<SharedSheet | null> {
  const lookup = id ? await loadSheet(id) : null;
  return lookup?.status === 'found' ? lookup.sheet : null;
}

const versionOf = (sheet: SharedSheet): Version => ({ design: sheet.design, ruleset: resolveRuleset(sheet) });

function targetOf(sheet: SharedSheet | null): Target | null {
  return sheet && { id: sheet.id, path: sheetUrl('', sheet.id), version: versionOf(sheet) };
}

/** The latest that still stands, so that an old link is one step from today's design. */
async function newerOf({ newerId }: SharedSheet): Promise<Target | null> {
  if (newerId === null) return null;
  const line = await read((tables) => lineFrom(tables, newerId));
  return targetOf(await liveSheet(line.findLast(({ deleted }) => !deleted)?.id));
}

async function earlierOf({ id, earlierId }: SharedSheet): Promise<Target | null> {
  const earlier = await liveSheet(earlierId);
  return earlier?.newerId === id ? targetOf(earlier) : null;
}

async function sourceOf({ source }: SharedSheet): Promise<Target | null> {
  if (source === null || !isFragment(source)) return targetOf(await liveSheet(source));
  const opened = openLink(source);
  return opened.ok
    ? {
        id: null,
        path: linkPath(bareFragment(source)),
        version: { design: opened.vehicle.design, ruleset: opened.ruleset },
      }
    : null;
}

/** Only what this sheet's own key holder chose to link: a sheet never learns of its copies. */
export async function relativesOf(caller: Caller, sheet: SharedSheet): Promise<Relative[]> {
  const [newer, earlier, source] = await Promise.all([newerOf(sheet), earlierOf(sheet), sourceOf(sheet)]);
  const relative = async (relation: Relative['relation'], target: Target | null): Promise<Relative[]> => {
    if (!target) return [];
    const { id, path, version: other } = target;
    const own = versionOf(sheet);
    const changes = await inWorker(caller, 'changes', relation === 'newer' ? [own, other] : [other, own]);
    return [{ relation, id, path, name: displayName(other.design), changes }];
  };
  return [
    ...(await relative('newer', newer)),
    ...(await relative('earlier', earlier)),
    ...(await relative('source', source?.path === earlier?.path ? null : source)),
  ];
}

type Reached = Pick<Relative, 'relation' | 'name' | 'path'>;

const MOST_REACHED = 20;

/** Every design that a reader can get to from a sheet's page, however many links away. */
export async function reachableFrom(first: SharedSheet): Promise<{ reachable: Reached[]; reachesMore: boolean }> {
  const reachable: Reached[] = [];
  const visited = new Set([sheetUrl('', first.id)]);
  const waiting = [first];
  for (const sheet of waiting) {
    for (const [relation, find] of [
      ['newer', newerOf],
      ['earlier', earlierOf],
      ['source', sourceOf],
    ] as const) {
      const target = await find(sheet);
      if (!target || visited.has(target.path)) continue;
      if (reachable.length === MOST_REACHED) return { reachable, reachesMore: true };
      visited.add(target.path);
      reachable.push({ relation, path: target.path, name: displayName(target.version.design) });
      const next = await liveSheet(target.id);
      if (next) waiting.push(next);
    }
  }
  return { reachable, reachesMore: false };
}

export function summarize({ relation, id, path, name, changes }: Relative, baseUrl: string): Related {
  return {
    relation,
    id,
    url: baseUrl + path,
    name,
    changes: [...changes.parts, ...changes.totals].map(describeChange),
  };
}
