import { memo, useState, type ReactNode } from 'react';
import { dialogOnDemand } from '@/app/_components/form/on-demand';
import { useEvaluation } from '../session/context';
import { totalsOf, type Total, type TotalName } from './totals';

const Arithmetic = dialogOnDemand(async () => (await import('./arithmetic')).Arithmetic);

/** On a phone. */
const SPANS: Partial<Record<TotalName, string>> = {
  Cost: 'col-span-3',
  Weight: 'col-span-3',
  Towing: 'col-span-8 max-lg:flex-row max-lg:items-baseline max-lg:gap-x-2',
};

type TotalButtonProps = Total & { onOpen: (name: TotalName) => void };

const TotalButton = memo(function TotalButton({
  name,
  value,
  limit,
  remark,
  used,
  onOpen,
}: TotalButtonProps): ReactNode {
  const over = used !== undefined && used > 1 + 1e-9;
  const span = SPANS[name] ?? 'col-span-2';
  return (
    <button
      type="button"
      aria-haspopup="dialog"
      data-total={name}
      onClick={() => onOpen(name)}
      className={`bg-panel hover:bg-sunken relative flex min-w-0 flex-col px-2 py-1 text-left -outline-offset-2 lg:col-span-1 lg:px-3 lg:py-1.5 ${span} ${over ? 'text-bad' : ''}`}
    >
      <span className="caption block text-xs leading-tight">{name}</span>{' '}
      <span className="flex items-baseline gap-x-1 max-xl:flex-wrap xl:whitespace-nowrap">
        <strong className="font-display text-lg leading-tight font-semibold lg:text-2xl">{value}</strong>{' '}
        <span className="text-muted text-xs lg:text-sm xl:truncate">{limit}</span>
      </span>{' '}
      <span className={`block max-w-full text-xs lg:truncate ${over ? 'font-semibold' : 'text-muted max-lg:sr-only'}`}>
        {remark}
      </span>
      {used !== undefined && (
        <span
          className={`absolute inset-x-0 bottom-0 h-0.5 origin-left ${over ? 'bg-bad' : 'bg-accent'}`}
          style={{ transform: `scaleX(${Math.min(1, used)})` }}
        />
      )}
    </button>
  );
});

export function TotalsBar(): ReactNode {
  const evaluation = useEvaluation();
  const [open, setOpen] = useState<TotalName | null>(null);
  return (
    <section aria-label="Totals" className="bg-ground sticky top-0 z-20 -mx-3 sm:mx-0 lg:pt-2">
      {/* From this width the figures keep to one line, so the height is known. */}
      <div className="xl:h-19 xl:apart">
        <div className="bg-line grid grid-cols-8 gap-px border-y shadow-sm sm:rounded-sm sm:border lg:auto-cols-[1.9fr] lg:grid-flow-col lg:grid-cols-[2fr_2.3fr_1.4fr_0.9fr_1.1fr_1.1fr_1fr]">
          {totalsOf(evaluation).map((total) => (
            <TotalButton key={total.name} {...total} onOpen={setOpen} />
          ))}
        </div>
      </div>
      {open && <Arithmetic name={open} evaluation={evaluation} onClose={() => setOpen(null)} />}
    </section>
  );
}
