import * as z from 'zod/mini';
import { designShape } from '@/lib/design/schema';

const path = z.array(z.union([z.string(), z.number()]));

const stats = z.object({
  cost: z.number(),
  weight: z.number(),
  maxWeight: z.nullable(z.number()),
  spacesUsed: z.number(),
  spaces: z.number(),
  armorPoints: z.number(),
  acceleration: z.nullable(z.number()),
  topSpeed: z.nullable(z.number()),
  hc: z.nullable(z.number()),
  hcAtSpeed: z.nullable(z.number()),
  hcOffRoad: z.nullable(z.number()),
  range: z.nullable(z.number()),
  towCapacity: z.nullable(z.number()),
  cargoWeight: z.number(),
  cargoSpaces: z.number(),
});

const finding = z.object({
  rule: z.string(),
  severity: z.enum(['error', 'warning', 'note']),
  message: z.string(),
  path,
  source: z.string(),
});

const ledgerLine = z.object({
  unit: z.number(),
  section: z.string(),
  part: z.string(),
  cost: z.number(),
  weight: z.number(),
  spaces: z.number(),
  formula: z.string(),
  path,
  /** Null for what is not a catalog row, such as a person or a custom part. */
  certainty: z.nullable(z.enum(['official', 'corroborated', 'single-source'])),
});

const mismatch = z.object({
  field: z.enum(['cost', 'weight', 'acceleration', 'topSpeed', 'hc', 'armorPoints']),
  stated: z.number(),
  computed: z.number(),
});

const ownReport = z.object({
  name: z.string(),
  verdict: z.enum(['legal', 'illegal', 'incomplete']),
  stats,
  findings: z.array(finding),
  unread: z.array(z.string()),
  /** A likely meaning for some of the pieces in `unread`. */
  suggestions: z.array(z.object({ unread: z.string(), didYouMean: z.string() })),
  /** Pieces that were read, but may mean something else. */
  guesses: z.array(z.object({ text: z.string(), readAs: z.string(), options: z.array(z.string()) })),
  assumptions: z.array(z.string()),
  mismatches: z.array(mismatch),
  /** The one simple slip that explains both a printed cost and a printed weight, if there is one. */
  slip: z.nullable(z.string()),
  statBlock: z.string(),
  ledger: z.array(ledgerLine),
  design: designShape,
});

/** The public account of one vehicle. Programs rely on these fields: add freely, never rename or remove. */
export const reportSchema = z.extend(ownReport, {
  /** One for each option that is printed under the vehicle. */
  variants: z.array(z.extend(ownReport, { variants: z.array(z.never()) })),
});

export const skippedSchema = z.object({ text: z.string(), reason: z.string() });

export type Report = z.output<typeof reportSchema>;
export type Verdict = Report['verdict'];
export type ReportStats = Report['stats'];
export type ReportFinding = z.output<typeof finding>;
export type ReportLine = z.output<typeof ledgerLine>;
export type Mismatch = z.output<typeof mismatch>;
