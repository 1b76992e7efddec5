import { useState, type ReactNode } from 'react';
import { IconButton } from '@/app/_components/form/icon-button';
import { dialogOnDemand } from '@/app/_components/form/on-demand';
import { Button } from '@/app/_components/ui/button';
import { BAR, BAR_TEXT } from '@/app/_components/ui/undo-bar';
import { COMPARED } from '@/lib/garage/compare';
import { listed } from '@/lib/stats/words';
import type { Exhibit } from './exhibit';
import { LibraryCard } from './library-card';

const PrintCard = dialogOnDemand(async () => (await import('./dialogs')).PrintCard);
const CompareCards = dialogOnDemand(async () => (await import('./dialogs')).CompareCards);

/** The cards, and what follows them. Those ticked for comparison stay ticked from one search to the next. */
export function Shelf({ exhibits, children }: { exhibits: readonly Exhibit[]; children: ReactNode }): ReactNode {
  const [chosen, setChosen] = useState<readonly Exhibit[]>([]);
  const [comparing, setComparing] = useState(false);
  const [printing, setPrinting] = useState<Exhibit | null>(null);
  const tooFew = chosen.length < COMPARED.fewest;
  return (
    <div className="space-y-3">
      {exhibits.length > 0 && (
        <ul aria-label="Vehicles" className="grid grid-cols-1 gap-3 md:grid-cols-2 xl:grid-cols-3">
          {exhibits.map((exhibit) => {
            const others = chosen.filter(({ id }) => id !== exhibit.id);
            return (
              <LibraryCard
                key={exhibit.id}
                exhibit={exhibit}
                onPrint={() => setPrinting(exhibit)}
                comparing={{
                  checked: others.length < chosen.length,
                  disabled: others.length >= COMPARED.most,
                  onChange: (checked) => setChosen(checked ? [...others, exhibit] : others),
                }}
              />
            );
          })}
        </ul>
      )}
      {children}
      <div className="sticky bottom-3 z-10 mx-auto max-w-xl print:hidden">
        {printing && <PrintCard key={printing.id} exhibit={printing} onClose={() => setPrinting(null)} />}
        {comparing && <CompareCards exhibits={chosen} onClose={() => setComparing(false)} />}
        {chosen.length > 0 && (
          <div className={`${BAR} border-ink`}>
            <p className={`${BAR_TEXT} line-clamp-3`}>
              {listed(chosen.map(({ card }) => card.name))}. {tooFew && 'Tick another to compare.'}
              {chosen.length === COMPARED.most && 'No more fit side by side.'}
            </p>
            <Button size="sm" variant="primary" disabled={tooFew} onClick={() => setComparing(true)}>
              Compare
            </Button>
            <IconButton icon="close" label="Untick all" onClick={() => setChosen([])} />
          </div>
        )}
      </div>
    </div>
  );
}
