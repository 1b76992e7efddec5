import type { ReactNode } from 'react';
import { describeHouse, houseIn } from '@/lib/events/house';

/** The house changes in a ruleset's `rules`, in words. */
export function HouseChanges({ rules }: { rules: string }): ReactNode {
  const changes = describeHouse(houseIn(rules));
  if (changes.length === 0) return null;
  return (
    <ul aria-label="House changes" className="flex basis-full flex-wrap gap-1.5 text-sm wrap-anywhere">
      {changes.map((change) => (
        <li key={change} className="bg-sunken rounded-sm px-2 py-0.5">
          {change}
        </li>
      ))}
    </ul>
  );
}
