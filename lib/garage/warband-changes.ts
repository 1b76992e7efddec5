import { armamentName } from '@/lib/games/furious-geoff/tables';
import { vehicleName, warbandName, type Warband } from '@/lib/games/furious-geoff/warband';

function rosterOf({ vehicles }: Warband): string[] {
  return vehicles.map((vehicle, index) => {
    const { type, armament, crew, arc, chief } = vehicle;
    const arms = armament === 'crew' ? `crew of ${crew}` : armamentName(armament).toLowerCase();
    return `${vehicleName(vehicle, index)} (type ${type}, ${arms}, ${arc}°${chief ? ', war chief' : ''})`;
  });
}

/** What changed from one warband to another. Empty only if their rosters read the same. */
export function warbandChanges(before: Warband, after: Warband): string[] {
  const [old, now] = [rosterOf(before), rosterOf(after)];
  const gone = [...old];
  const added = now.filter((line) => gone.splice(gone.indexOf(line), Number(gone.includes(line))).length === 0);
  const [oldName, name] = [warbandName(before), warbandName(after)];
  const changes = [
    ...(oldName === name ? [] : [`Name: ${oldName} → ${name}`]),
    ...added.map((line) => `Added ${line}`),
    ...gone.map((line) => `Removed ${line}`),
  ];
  return changes.length === 0 && old.join() !== now.join() ? ['The order of the vehicles'] : changes;
}
