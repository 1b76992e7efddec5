import type { ReactNode } from 'react';
import { odds as inPercent } from '@/app/_components/calculators/answer';
import type { HitOdds } from '@/lib/combat/volleys';
import { signed } from '@/lib/stats/format';

export interface OddsRow {
  readonly name: string;
  /** The weapon's own figure, before any modifier. */
  readonly toHit?: number;
  /** Its damage and load, or why it has no odds. */
  readonly note?: string;
  readonly odds?: HitOdds;
}

function Row({ name, toHit, note, odds }: OddsRow): ReactNode {
  return (
    <li aria-label={name} className="py-2">
      <div className="flex items-center justify-between gap-3">
        <div className="min-w-0">
          <p className="font-semibold wrap-anywhere">{name}</p>
          {note && <p className="text-muted text-sm">{note}</p>}
        </div>
        {odds && (
          <p className="shrink-0 text-right">
            <b className={`font-display block text-3xl leading-none ${odds.chance > 0 ? '' : 'text-bad'}`}>
              <span className="text-muted text-base font-medium">needs </span>
              {odds.needs}
            </b>{' '}
            <span className="text-sm">{odds.chance > 0 ? `${inPercent(odds.chance)} to hit` : 'cannot hit'}</span>
          </p>
        )}
      </div>
      {odds && (
        <ul aria-label="Modifiers" className="text-muted flex flex-wrap gap-x-3 text-xs leading-5">
          {toHit !== undefined && (
            <li>
              To hit <strong className="text-ink font-semibold">{toHit}</strong>
            </li>
          )}
          {odds.modifiers.map(({ label, value }) => (
            <li key={label}>
              {label} <strong className="text-ink font-semibold">{signed(value)}</strong>
            </li>
          ))}
          {odds.modifiers.length === 0 && <li>No modifiers</li>}
        </ul>
      )}
    </li>
  );
}

/** For each weapon: the roll that it needs on two dice, its chance, and every modifier. */
export function OddsList({ rows }: { rows: readonly OddsRow[] }): ReactNode {
  return (
    <ul aria-label="Rolls needed" className="bg-sunken border-accent divide-y rounded-sm border-l-4 px-3">
      {rows.map((row, index) => (
        <Row key={index} {...row} />
      ))}
    </ul>
  );
}
