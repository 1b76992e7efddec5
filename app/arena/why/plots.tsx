import type { ReactNode } from 'react';
import { medianTurn, totalOf } from '@/lib/arena/explanation';
import type { Counts } from '@/lib/arena/record';
import { wholePercent } from '@/lib/arena/wording';
import { capitalized, plural } from '@/lib/stats/words';

export function tenths(value: number): string {
  return value > 0 && value < 0.05 ? '<0.1' : value.toFixed(1);
}

export function Bar({ share, color }: { share: number; color: string }): ReactNode {
  return (
    <div aria-hidden className="bg-sunken h-2 rounded-xs">
      <div className="h-full rounded-xs" style={{ width: `${share * 100}%`, background: color }} />
    </div>
  );
}

interface SharesProps {
  title: string;
  counts: Counts;
  whole: number;
  names?: Readonly<Record<string, string>>;
  color: string;
}

export function Shares({ title, counts, whole, names = {}, color }: SharesProps): ReactNode {
  const rows = Object.entries(counts).sort(([, a], [, b]) => b - a);
  if (rows.length === 0) return null;
  return (
    <div>
      <h4 className="caption">{title}</h4>
      <ul aria-label={title} className="mt-1 space-y-1 text-sm">
        {rows.map(([key, amount]) => (
          <li key={key} className="grid grid-cols-[6rem_1fr_2.5rem] items-center gap-2 leading-tight">
            {names[key] ?? capitalized(key)}
            <Bar share={amount / whole} color={color} />
            <span className="text-right">{wholePercent(amount / whole)}</span>
          </li>
        ))}
      </ul>
    </div>
  );
}

const COLUMNS = 15;

export function When({ turns, color }: { turns: Counts; color: string }): ReactNode {
  const last = Math.max(...Object.keys(turns).map(Number));
  const step = Math.ceil(last / COLUMNS);
  const columns = Array.from({ length: COLUMNS }, (_, nth) =>
    totalOf(Object.fromEntries(Object.entries(turns).filter(([turn]) => Math.ceil(Number(turn) / step) === nth + 1))),
  );
  const tallest = Math.max(...columns);
  return (
    <div>
      <h4 className="caption">When: half by turn {medianTurn(turns)}</h4>
      <div aria-hidden className="border-muted mt-1 flex h-16 items-end gap-px border-b">
        {columns.map((amount, nth) => (
          <div
            key={nth}
            title={`${step > 1 ? `Turns ${nth * step + 1}–` : 'Turn '}${(nth + 1) * step}: ${plural(amount, 'duel')}`}
            className="grow rounded-t-xs"
            style={{ height: `${(amount / tallest) * 100}%`, background: color }}
          />
        ))}
      </div>
      <div className="text-muted flex justify-between text-xs">
        <span aria-hidden>Turn 1</span>
        <span aria-hidden>{COLUMNS * step}</span>
      </div>
    </div>
  );
}
