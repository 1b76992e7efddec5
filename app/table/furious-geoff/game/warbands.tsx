import type { ReactNode } from 'react';
import { BigButton } from '@/app/_components/table/big-button';
import { Panel } from '@/app/_components/ui/panel';
import { bandName, called, isStationary, MARKERS, type GeoffVehicle } from '@/lib/games/furious-geoff/state';
import { cupDie, gunOf, TYPES } from '@/lib/games/furious-geoff/tables';
import { tokensLeft } from '@/lib/games/furious-geoff/tokens';
import { capitalized, plural } from '@/lib/stats/words';
import { StructureBoxes } from '../structure-boxes';
import { Die, type TableProps } from './table';

function tagsOf(vehicle: GeoffVehicle): string[] {
  const { structure, stressed, markers, move, objectives } = vehicle;
  const found = objectives > 0 ? [plural(objectives, 'objective')] : [];
  if (structure === 0) return ['Destroyed', ...found];
  const halted = isStationary(vehicle) ? [move === 'search' ? 'Searching' : 'Stationary'] : [];
  return [...(stressed ? ['Stressed'] : []), ...markers.map(capitalized), ...halted, ...found];
}

function VehicleRow({ game, dispatch, vehicle }: TableProps & { vehicle: GeoffVehicle }): ReactNode {
  const { id, band, name, type, chief, structure, stressed, die, hasShot } = vehicle;
  const uses = stressed ? (['unstress', ...MARKERS] as const) : MARKERS;
  return (
    <li aria-label={called(vehicle)} className="space-y-1.5 py-2 first:pt-0 last:pb-0">
      <div className="flex items-center gap-2">
        {die !== null && !hasShot && structure > 0 && <Die band={band} face={die} />}
        <div className="min-w-0 grow wrap-anywhere">
          <p className={`font-medium ${structure === 0 ? 'text-muted line-through' : ''}`}>
            {name} {chief && <span className="caption text-accent whitespace-nowrap">Chief</span>}
          </p>
          <p className="text-muted text-xs">
            Type {type}, {gunOf(vehicle).name.toLowerCase()}
          </p>
        </div>
        <StructureBoxes total={TYPES[type].structure} left={structure} />
      </div>
      <ul aria-label="Markers" className="flex flex-wrap gap-1.5 empty:hidden">
        {tagsOf(vehicle).map((tag) => (
          <li
            key={tag}
            className={`rounded-full border px-2 text-xs leading-5 font-semibold ${tag === 'Stressed' ? 'border-bad text-bad' : 'border-ink'}`}
          >
            {tag}
          </li>
        ))}
      </ul>
      {game.phase === 'tokens' && structure > 0 && (
        <div className="flex gap-1.5 text-sm *:grow *:px-1!">
          {uses.map((use) => (
            <BigButton key={use} onClick={() => dispatch({ type: 'token', vehicle: id, use })}>
              {capitalized(use)}
            </BigButton>
          ))}
        </div>
      )}
    </li>
  );
}

export function Warbands(props: TableProps): ReactNode {
  const { game } = props;
  return game.warbands.map(({ vehicles }, band) => (
    <Panel
      key={band}
      title={bandName(game, band)}
      className="wrap-anywhere"
      aside={
        game.phase === 'tokens' ? `${plural(tokensLeft(game, band), 'token')} left` : `D${cupDie(vehicles.length)}s`
      }
    >
      <ul className="divide-y">
        {game.vehicles
          .filter((vehicle) => vehicle.band === band)
          .map((vehicle) => (
            <VehicleRow key={vehicle.id} {...props} vehicle={vehicle} />
          ))}
      </ul>
    </Panel>
  ));
}
