/** These need the whole engine, which the list does not. */
import { useState, type ReactNode } from 'react';
import { Printer } from '@/app/_components/print/printer';
import { Comparison } from '@/app/garage/comparison';
import { park } from '@/lib/garage/search';
import { resolveRuleset } from '@/lib/ruleset/resolve';
import { copyAddress, type Exhibit } from './exhibit';

export function PrintCard({ exhibit: { card }, onClose }: { exhibit: Exhibit; onClose: () => void }): ReactNode {
  return <Printer open vehicle={() => ({ design: card.design, ruleset: resolveRuleset(card) })} onClose={onClose} />;
}

export function CompareCards({ exhibits, onClose }: { exhibits: readonly Exhibit[]; onClose: () => void }): ReactNode {
  const [designs] = useState(() =>
    exhibits.map(({ id, card: { design, rules, division } }) =>
      park({ id, design, rules, division, updatedAt: 0, revision: 0 }),
    ),
  );
  return <Comparison designs={designs} addresses={exhibits.map(copyAddress)} onClose={onClose} />;
}
