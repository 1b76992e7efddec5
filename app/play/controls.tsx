import type { ReactNode } from 'react';
import { BigButton } from '@/app/_components/table/big-button';
import type { Risk } from '@/lib/combat/risk';

export function Group({ title, note, children }: { title: string; note?: ReactNode; children: ReactNode }): ReactNode {
  return (
    <section aria-label={title} className="grid grid-cols-1 gap-2">
      <h2 className="caption">{title}</h2>
      {note && <p className="text-muted -mt-1.5 text-sm">{note}</p>}
      {children}
    </section>
  );
}

function oddsInWords({ roll, chanceOfLoss }: Risk): string {
  if (roll === 'safe') return 'safe';
  return roll === 'lost' ? 'control lost' : `${roll}+, ${Math.round(chanceOfLoss * 100)}% risk`;
}

export function RiskButton({
  risk,
  refusal,
  explained,
  onClick,
}: {
  risk: Risk;
  refusal?: string | null;
  /** The refusal is given once for the whole group. */
  explained?: boolean;
  onClick: () => void;
}): ReactNode {
  return (
    <BigButton
      variant={risk.chanceOfLoss > 0 ? 'danger' : 'plain'}
      disabled={!!refusal}
      className="min-h-14 px-1! text-sm"
      title={refusal ?? undefined}
      detail={(!explained && refusal) || `D${risk.difficulty} · ${oddsInWords(risk)}`}
      onClick={onClick}
    >
      {risk.name}
    </BigButton>
  );
}
