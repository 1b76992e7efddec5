import { openFile } from '@/app/_components/reading/open-file';
import { rememberedRules } from '@/app/_components/rules/remembered';
import { restoreHoldings } from '@/app/_storage/holdings';
import { deletedAmong } from '@/app/_storage/links';
import { saveAll } from '@/app/_storage/save-all';
import { isBackup, LARGEST_BACKUP_MB } from '@/lib/garage/backup-format';
import { readBackup } from '@/lib/garage/backup';
import { readable } from '@/lib/garage/reading';
import { describeRestore } from '@/lib/garage/restore';
import { readSharedLink } from '@/lib/garage/shared-link';
import type { Holdings } from '@/lib/garage/shelves';
import { parseInput, withVariants } from '@/lib/notation/input';
import { realMismatches } from '@/lib/report/mismatches';
import { resolveRuleset } from '@/lib/ruleset/resolve';
import { number } from '@/lib/stats/format';

const MOST_REASONS = 3;

async function importVehicles(text: string): Promise<string> {
  const ruleset = resolveRuleset(rememberedRules());
  const input = parseInput(text, ruleset);
  if (!input.ok) throw new Error(input.message);
  const { vehicles, skipped } = input;
  const all = withVariants(vehicles);
  const misprinted = all.filter((vehicle) => realMismatches(vehicle).length > 0).length;
  return [
    await saveAll(
      all.map(({ design }) => design),
      ruleset,
    ),
    `Rules: ${ruleset.label}.`,
    ...(misprinted > 0 ? [`The printed totals of ${number(misprinted)} differ from ours; Check shows how.`] : []),
    ...(skipped.length > 0 ? [`Left out: ${number(skipped.length)}.`] : []),
    ...skipped.slice(0, MOST_REASONS).map(({ reason }) => reason),
  ].join(' ');
}

/** A backup holds the links of its day, and some may have been deleted since. */
async function importBackup(holdings: Holdings): Promise<string> {
  const deleted = await deletedAmong(readable(holdings.links, readSharedLink));
  const links = holdings.links.filter(({ id }) => !deleted.has(id));
  return describeRestore(await restoreHoldings({ ...holdings, links }), deleted.size);
}

/** Adds a backup, or the vehicles of any file that can be checked, and says what it did. */
export async function importFile(file: File): Promise<string> {
  const text = await openFile(file, LARGEST_BACKUP_MB);
  if (!isBackup(text)) return importVehicles(text);
  const backup = readBackup(new TextEncoder().encode(text));
  if (!backup.ok) throw new Error(backup.problem);
  return importBackup(backup.value);
}
