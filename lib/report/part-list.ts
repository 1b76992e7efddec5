import { sideName } from '@/lib/catalog';
import type { Unit } from '@/lib/design/schema';
import type { LedgerLine } from '@/lib/stats/types';

/** A ledger line as a player would name it. */
export interface ListedPart {
  /** One part takes the place of another if they have the same slot. */
  readonly slot: string;
  readonly name: string;
  /** Its wheel, or whoever or whatever carries it. */
  readonly where?: string;
}

/** A unit has one of each of these, and they go by these words. */
const SOLE_PARTS: readonly unknown[] = ['body', 'chassis', 'suspension', 'plant', 'tank'];

function listed(line: LedgerLine, unit: Unit, ledger: readonly LedgerLine[]): ListedPart {
  const name = line.label();
  const [, , field, index, onWheel = 'tire'] = line.path;
  const wheel = field === 'wheels' && typeof index === 'number' ? unit.wheels[index] : undefined;
  if (wheel) {
    const where = sideName(wheel.position);
    return { slot: `${where} ${onWheel}`, name: name.replace(`, ${where}`, ''), where };
  }
  if (line.section !== 'accessories' && index === undefined && SOLE_PARTS.includes(field)) {
    return { slot: String(field), name };
  }
  const hostPath = field !== 'fittings' && line.path.at(-2) === 'fittings' ? line.path.slice(0, -2).join() : null;
  const host = ledger.find(({ path }) => path.join() === hostPath);
  const where = host && (host.item?.name ?? host.label());
  return { slot: `${where} ${line.item?.id ?? name}`, name, where: field === 'plant' ? undefined : where };
}

/** All but the armor, which is better told side by side. */
export function listParts(unit: Unit, ledger: readonly LedgerLine[]): ListedPart[] {
  return ledger
    .filter(({ section, path }) => section !== 'rounding' && path[2] !== 'armor')
    .map((line) => listed(line, unit, ledger));
}
