import { memo, useMemo, type ReactNode } from 'react';
import { Icon } from '@/app/_components/form/icon';
import { ToneIcon } from '@/app/_components/ui/tone-icon';
import { effects } from '@/lib/catalog/data/effects';
import { edit } from '@/lib/design/edits';
import { describeEffect, effectOf } from '@/lib/report/effect';
import type { Evaluation } from '@/lib/report/evaluate';
import { nameOf } from '@/lib/catalog/search';
import type { Option } from './option';

interface OptionRowProps {
  id: string;
  option: Option;
  before: Evaluation;
  active: boolean;
  onChoose: (option: Option) => void;
}

/** One option with what it would do, tried on the real engine. */
export const OptionRow = memo(function OptionRow({ id, option, before, active, onChoose }: OptionRowProps): ReactNode {
  const { item, detail, current, change } = option;
  const effect = useMemo(() => effectOf(before, edit(before.design, change)), [before, change]);
  const caution = useMemo(() => option.caution?.(), [option]);
  const [objection, ...further] = effect.newErrors;
  const note = effects[item.id];
  const facts = [
    detail,
    note?.effect,
    note?.unverified && `Unverified: ${note.unverified}`,
    item.certainty === 'single-source' && 'Figures from a single fan source.',
  ].filter(Boolean);

  return (
    <div
      id={id}
      role="option"
      aria-selected={active}
      data-item={item.id}
      data-name={nameOf(option)}
      onClick={() => onChoose(option)}
      className="hover:bg-sunken/60 aria-selected:border-l-accent aria-selected:bg-sunken cursor-pointer scroll-my-9 border-l-3 border-l-transparent py-2 pr-4 pl-3.25 text-sm"
    >
      <div className="flex flex-wrap items-baseline justify-between gap-x-4">
        <span className="font-medium">
          {nameOf(option)} {item.abbr && <span className="text-muted ml-1 text-xs font-normal">{item.abbr}</span>}
        </span>{' '}
        {current ? (
          <span className="text-accent flex items-center gap-1 font-medium">
            <Icon name="check" /> Chosen
          </span>
        ) : (
          <span>{describeEffect(effect) || 'No change in the totals'}</span>
        )}
      </div>
      {caution && (
        <p className="text-warn mt-1 flex gap-1.5 text-xs [&>svg]:mt-px [&>svg]:size-3.5">
          <ToneIcon tone="warning" />
          {caution}
        </p>
      )}
      {facts.length > 0 && <p className="text-muted mt-0.5 text-xs">{facts.join(' · ')}</p>}
      {objection && (
        <p className="text-bad mt-1 flex gap-1.5 text-xs [&>svg]:mt-px [&>svg]:size-3.5">
          <ToneIcon tone="error" />
          {objection.message} {further.length > 0 && `And ${further.length} more.`}
        </p>
      )}
    </div>
  );
});
