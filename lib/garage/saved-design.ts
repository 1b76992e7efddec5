import { LIMITS } from '@/lib/design/limits';
import { parseDesign } from '@/lib/design/parse';
import { displayName } from '@/lib/design/queries';
import type { Design } from '@/lib/design/schema';
import { resolveRuleset, RulesError } from '@/lib/ruleset/resolve';
import { isTime, refused, type StoredRecord, type RecordReading } from './reading';

export interface SavedDesign {
  readonly id: string;
  readonly design: Design;
  readonly rules: string;
  readonly division: number | null;
  /** Milliseconds since 1970. */
  readonly updatedAt: number;
  /** Rises with each save, so that a tab can tell when another has written since it read. 0 before the first. */
  readonly revision: number;
  /** For a copy of something shared: that sheet's id, or that self-contained link's fragment. */
  readonly source?: string;
}

export function readSavedDesign({ id, record }: StoredRecord): RecordReading<SavedDesign> {
  const fields: Partial<SavedDesign> = Object(record);
  const { rules, division = null, updatedAt, revision } = fields;
  const parsed = parseDesign(fields.design);
  if (!parsed.ok) return refused(parsed.message);
  if (typeof rules !== 'string') return refused('It does not name its rules.');
  if (!isTime(updatedAt) || typeof revision !== 'number') return refused('It does not say when it was saved.');
  if (typeof (fields.source ?? '') !== 'string') return refused('What it was copied from is not a link.');
  try {
    resolveRuleset({ rules, division });
  } catch (error) {
    if (error instanceof RulesError) return refused(error.message);
    throw error;
  }
  return { ok: true, value: { ...fields, id, design: parsed.design, rules, division, updatedAt, revision } };
}

/** A name that tells something from its original, such as "Mule (copy)". */
export function markedName(name: string, mark: string): string {
  const suffix = ` (${mark})`;
  // The cut may fall inside an emoji.
  return name.slice(0, LIMITS.name - suffix.length).replace(/[\ud800-\udbff]$/, '') + suffix;
}

export function marked(design: Design, mark: string): Design {
  return { ...design, name: markedName(displayName(design), mark) };
}
