import { useEffect, useState, type ReactNode } from 'react';
import { IconButton } from '@/app/_components/form/icon-button';
import { dialogOnDemand } from '@/app/_components/form/on-demand';
import { Select } from '@/app/_components/form/select';
import { Button } from '@/app/_components/ui/button';
import { Panel } from '@/app/_components/ui/panel';
import { listDesigns, type SavedDesign } from '@/app/_storage/designs';
import { VEHICLES } from '@/lib/arena/match';
import { bodyOf, displayName, leadUnit } from '@/lib/design/queries';
import type { Ruleset } from '@/lib/ruleset/resolve';
import { dollars } from '@/lib/stats/format';
import type { Contender } from './contender';
import { CounterFace, SeatNumber } from './marks';
import { entrantOf, type ArenaPick, type StockChoice } from './setup';

const PasteDialog = dialogOnDemand(async () => (await import('./paste-dialog')).PasteDialog);

interface Offer extends ArenaPick {
  readonly label: string;
}

interface AdderProps {
  label: string;
  prompt?: string;
  offers: readonly Offer[];
  onAdd: (entrants: readonly ArenaPick[]) => void;
}

function Adder({ label, prompt = `${label}…`, offers, onAdd }: AdderProps): ReactNode {
  const choices = offers.map((offer, nth) => ({ value: String(nth), label: offer.label }));
  return (
    <Select
      aria-label={label}
      value=""
      disabled={offers.length === 0}
      choices={[{ value: '', label: prompt, disabled: true }, ...choices]}
      onChange={(nth) => onAdd(offers.filter((_, index) => index === Number(nth)))}
    />
  );
}

function GarageAdder({ onAdd }: Pick<AdderProps, 'onAdd'>): ReactNode {
  const [designs, setDesigns] = useState<SavedDesign[]>([]);
  const [prompt, setPrompt] = useState<string | undefined>('Opening your garage…');
  useEffect(() => {
    listDesigns().then(
      (found) => {
        setDesigns(found.designs);
        setPrompt(found.designs.length > 0 ? undefined : 'Your garage is empty');
      },
      ({ message }: Error) => setPrompt(message),
    );
  }, []);
  const offers = designs.map(({ id, design }) => ({
    design,
    garageId: id,
    label: `${displayName(design)} (${bodyOf(leadUnit(design)).name})`,
  }));
  return <Adder label="Add from your garage" {...{ prompt, offers, onAdd }} />;
}

interface LineUpProps extends Pick<AdderProps, 'onAdd'> {
  contenders: readonly Contender[];
  stock: readonly StockChoice[];
  ruleset: Ruleset;
  onRemove: (seat: number) => void;
}

export function LineUp({ contenders, stock, ruleset, onAdd, onRemove }: LineUpProps): ReactNode {
  const [pasting, setPasting] = useState(false);
  const room = VEHICLES.most - contenders.length;
  const add = (entrants: readonly ArenaPick[]): void => onAdd(entrants.map(entrantOf));
  const offers = stock.map(({ design, division }) => ({ design, label: `${design.name} (Division ${division})` }));
  return (
    <Panel title="Line-up" aside={`${contenders.length} of up to ${VEHICLES.most}`}>
      <ul className="-mt-2 mb-2 divide-y empty:hidden">
        {contenders.map((contender) => {
          const { seat, name, vehicle } = contender;
          return (
            <li key={seat} className="flex items-center gap-2 py-1.5">
              <SeatNumber contender={contender} />
              <svg aria-hidden viewBox="-40 -22 80 44" className="h-11 w-20 shrink-0">
                <CounterFace contender={contender} length={80} width={44} />
              </svg>
              <div className="min-w-0 grow">
                <h3 className="text-lg leading-tight wrap-anywhere">{name}</h3>
                <p className="text-muted text-xs">
                  {bodyOf(leadUnit(vehicle.design)).name}, {dollars(vehicle.figures.cost)}
                </p>
              </div>
              <IconButton icon="close" label={`Remove ${name}`} onClick={() => onRemove(seat)} />
            </li>
          );
        })}
      </ul>
      {room > 0 ? (
        <div className="flex flex-col gap-2">
          <GarageAdder onAdd={add} />
          <Adder label="Add a stock vehicle" offers={offers} onAdd={add} />
          <Button onClick={() => setPasting(true)}>Paste a link or stat block</Button>
        </div>
      ) : (
        <p className="text-muted text-sm">The arena is full. Take one out to add another.</p>
      )}
      {pasting && <PasteDialog {...{ ruleset, room }} onAdd={add} onClose={() => setPasting(false)} />}
    </Panel>
  );
}
