import type { ReactNode } from 'react';
import { RuleLink } from '@/app/_components/vehicle/findings';
import { Panel } from '@/app/_components/ui/panel';
import type { Term } from '@/lib/play/calculators/inputs';
import { number, percent, signed } from '@/lib/stats/format';

/** To a tenth of a percent, which is all that a table needs. */
export function odds(chance: number): string {
  const rounded = Math.round(chance * 1000) / 1000;
  if (chance > 0 && rounded === 0) return 'under 0.1%';
  return chance < 1 - 1e-9 && rounded === 1 ? 'over 99.9%' : percent(rounded);
}

/** A calculator's result, large enough to read across the table. */
export function Answer({ label, value, children }: { label: string; value: string; children?: ReactNode }): ReactNode {
  return (
    <div role="status" aria-label={label} className="bg-sunken border-accent min-w-0 rounded-sm border-l-4 px-3 py-2">
      <p className="caption">{label}</p>
      <p className="font-display text-3xl leading-tight font-semibold">{value}</p>
      <div className="space-y-1 text-sm normal-nums">{children}</div>
    </div>
  );
}

export function Working({ terms }: { terms: readonly Term[] }): ReactNode {
  return (
    <ul aria-label="Arithmetic" className="text-muted flex flex-wrap gap-x-3 text-xs leading-5">
      {terms.map(({ label, value }, index) => (
        <li key={label}>
          {label}: <strong className="text-ink font-semibold">{index === 0 ? number(value) : signed(value)}</strong>
        </li>
      ))}
    </ul>
  );
}

/** What we chose where the source is silent or unclear. */
export function OurReading({ children }: { children: ReactNode }): ReactNode {
  return (
    <p className="text-muted text-xs leading-relaxed normal-nums">
      <strong className="text-accent font-semibold">Our reading:</strong> {children}
    </p>
  );
}

export function RulingPanel({
  title,
  ruling,
  children,
}: {
  title: string;
  ruling: string;
  children: ReactNode;
}): ReactNode {
  const link = (
    <RuleLink id={ruling}>
      AVRO’s ruling<span className="sr-only">: {title}</span>
    </RuleLink>
  );
  return (
    <Panel title={title} aside={link} className="relative">
      <div className="space-y-2">{children}</div>
    </Panel>
  );
}
