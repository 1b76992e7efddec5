import type { ReactNode } from 'react';
import { bodies } from '@/lib/catalog';
import type { PublicEntry } from '@/lib/events/views';
import { drawExterior } from '@/lib/sheet/exterior/card';
import { bodyFacts, portFacts } from '@/lib/sheet/exterior/describe';
import type { ExteriorUnit } from '@/lib/sheet/exterior/exterior';
import { DrawingSvg } from '@/lib/sheet/render/svg';

function Facts({ unit }: { unit: ExteriorUnit }): ReactNode {
  const ports = portFacts(unit).map(([place, seen]) => [`${place} port`, seen]);
  const facts = [...bodyFacts(unit), ...(ports.length > 0 ? ports : [['Weapon ports', 'None shows']])];
  return (
    <>
      <p className="caption">{bodies.get(unit.body).name}</p>
      <dl className="mb-2 grid grid-cols-[auto_1fr] gap-x-3 gap-y-0.5 text-sm">
        {facts.map(([subject, seen], index) => (
          <div key={index} className="contents">
            <dt className="text-muted max-w-28">{subject}</dt>
            <dd>{seen}</dd>
          </div>
        ))}
      </dl>
    </>
  );
}

export function ExteriorCards({ entries }: { entries: readonly PublicEntry[] }): ReactNode {
  return (
    <div className="space-y-3">
      {entries.map(({ id, player, exterior: { units } = { units: [] } }) => (
        <article key={id} aria-label={player} className="flex gap-3 rounded-sm border p-3">
          <div className="min-w-0 grow">
            <h3 className="text-2xl wrap-anywhere">{player}</h3>
            {units.length === 0 && <p className="caption">On foot</p>}
            {units.map((unit, index) => (
              <Facts key={index} unit={unit} />
            ))}
          </div>
          {units.length > 0 && (
            <DrawingSvg
              drawing={{ ...drawExterior({ name: player, units }), title: `${player}’s vehicle, from outside` }}
              className="max-h-52 w-1/3 shrink-0"
            />
          )}
        </article>
      ))}
    </div>
  );
}
