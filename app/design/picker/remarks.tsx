/** What is said about an option in words, in the list and in the table alike. */
import { useMemo, type ReactNode } from 'react';
import { Icon } from '@/app/_components/form/icon';
import { ToneIcon } from '@/app/_components/ui/tone-icon';
import { effects } from '@/lib/catalog/data/effects';
import { nameOf } from '@/lib/catalog/search';
import type { Option } from './option';
import type { Trial } from './trial';

const REMARK = 'flex min-w-0 gap-1.5 text-xs [&>svg]:mt-px [&>svg]:size-3.5';

export function factsOf({ item, detail }: Option): string {
  const note = effects[item.id];
  return [
    detail,
    note?.effect,
    note?.unverified && `Unverified: ${note.unverified}`,
    item.certainty === 'single-source' && 'Figures from a single fan source.',
  ]
    .filter(Boolean)
    .join(' · ');
}

export function OptionName({ option }: { option: Option }): ReactNode {
  const { abbr } = option.item;
  return (
    <span className="font-medium">
      {nameOf(option)} {abbr && <span className="text-muted ml-1 text-xs font-normal">{abbr}</span>}
    </span>
  );
}

export function Chosen(): ReactNode {
  return (
    <span className="text-accent flex items-center gap-1 font-medium">
      <Icon name="check" /> Chosen
    </span>
  );
}

export function Caution({ option }: { option: Option }): ReactNode {
  const caution = useMemo(() => option.caution?.(), [option]);
  return (
    caution && (
      <p className={`text-warn col-span-full mt-0.5 ${REMARK}`}>
        <ToneIcon tone="warning" />
        {caution}
      </p>
    )
  );
}

export function Objection({ trial, className }: { trial: Trial; className?: string }): ReactNode {
  const [first, ...further] = trial.objections;
  return (
    first && (
      <p className={`text-bad ${REMARK}`}>
        <ToneIcon tone="error" />
        <span className={className}>
          {first.message} {further.length > 0 && `And ${further.length} more.`}
        </span>
      </p>
    )
  );
}
