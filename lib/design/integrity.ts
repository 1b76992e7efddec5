import { accessories, armorTypes, bodies, findAmmo, traitsOfBody, weapons, type Host } from '@/lib/catalog';
import { an, An } from '@/lib/catalog/article';
import { LIMITS } from './limits';
import { partsOf } from './parts';
import type { Design, Fitting, Path, Unit } from './shape';

export interface Flaw {
  readonly path: Path;
  readonly message: string;
}

/** What makes a design meaningless rather than illegal: references to nothing, and parts in the wrong list. */
export function* integrityProblems(design: Design): Generator<Flaw> {
  yield* repeatedIds(design);
  const weaponIds = new Set(design.units.flatMap((unit) => unit.weapons.map((weapon) => weapon.id)));
  const unitProblems = design.units.flatMap((unit, index) => [...problemsOfUnit(unit, ['units', index])]);
  yield* unitProblems;
  for (const [index, link] of design.links.entries()) {
    yield* wrongHost(link.item, 'link', ['links', index]);
    yield* unknownIds(link.weapons, weaponIds, ['links', index, 'weapons']);
  }
  if (unitProblems.length > 0) return;

  const parts = partsOf(design);
  for (const { fitting, host, path } of parts) {
    if (fitting && host) yield* problemsOfFitting(fitting, host, weaponIds, path);
  }
  const customParts = design.units.reduce((sum, unit) => sum + unit.crew.length + unit.customParts.length, 0);
  const total = parts.filter((part) => part.kind !== 'detail').length + customParts;
  if (total > LIMITS.parts) {
    yield { path: ['units'], message: `A design holds at most ${LIMITS.parts} parts; this one has ${total}.` };
  }
}

function* repeatedIds(design: Design): Generator<Flaw> {
  const seen = new Set(['plant', 'tank']);
  for (const [unitIndex, unit] of design.units.entries()) {
    for (const key of ['crew', 'mounts', 'weapons', 'customParts'] as const) {
      for (const [index, { id }] of unit[key].entries()) {
        if (seen.has(id)) yield { path: ['units', unitIndex, key, index, 'id'], message: `The id "${id}" is taken.` };
        seen.add(id);
      }
    }
  }
}

function* problemsOfUnit(unit: Unit, at: Path): Generator<Flaw> {
  const layouts = traitsOfBody(bodies.get(unit.body)).wheelLayouts.map((layout) => layout.join(', '));
  if (!layouts.includes(unit.wheels.map((wheel) => wheel.position).join(', '))) {
    yield { path: [...at, 'wheels'], message: `This body's wheels are ${layouts.join('; or ')}.` };
  }
  if (new Set(unit.layout).size < unit.layout.length) {
    yield { path: [...at, 'layout'], message: 'List the plant, crew and cargo once each.' };
  }
  for (const layer of ['plastic', 'metal'] as const) {
    if (armorTypes.get(unit.armor[layer]).layer !== layer) {
      yield { path: [...at, 'armor', layer], message: `"${unit.armor[layer]}" is not ${an(layer)} armor.` };
    }
  }
  const mountIds = new Set(unit.mounts.map((mount) => mount.id));
  for (const key of ['crew', 'weapons'] as const) {
    for (const [index, { mount }] of unit[key].entries()) {
      if (mount !== null) yield* unknownIds([mount], mountIds, [...at, key, index, 'mount']);
    }
  }
  for (const [index, weapon] of unit.weapons.entries()) {
    for (const [loadIndex, { ammo }] of (weapon.loads ?? []).entries()) {
      if (findAmmo(weapon.item, ammo)) continue;
      const message = `${An(weapons.get(weapon.item).name)} has no ammunition "${ammo.slice(0, 60)}".`;
      yield { path: [...at, 'weapons', index, 'loads', loadIndex, 'ammo'], message };
    }
  }
  const coverable = new Set([...unit.crew, ...unit.weapons].map((part) => part.id));
  if (unit.plant) coverable.add('plant');
  if (unit.tank) coverable.add('tank');
  for (const [index, shell] of unit.shells.entries()) {
    yield* wrongHost(shell.item, 'shell', [...at, 'shells', index]);
    yield* unknownIds(shell.covers, coverable, [...at, 'shells', index, 'covers']);
  }
}

function* problemsOfFitting(fitting: Fitting, host: Host, weaponIds: Set<string>, at: Path): Generator<Flaw> {
  const { name, boughtFor, sides } = accessories.get(fitting.item);
  yield* wrongHost(fitting.item, host, at);
  yield* unknownIds(fitting.weapons ?? [], weaponIds, [...at, 'weapons']);
  if (fitting.boughtFor !== undefined && !(boughtFor === 'weapon' ? weapons : accessories).has(fitting.boughtFor)) {
    yield { path: [...at, 'boughtFor'], message: `There is no weapon "${fitting.boughtFor.slice(0, 60)}".` };
  }
  if (fitting.side && !sides) yield { path: [...at, 'side'], message: `${name} has no side.` };
}

function* wrongHost(item: string, host: Host, at: Path): Generator<Flaw> {
  const { name, hosts } = accessories.get(item);
  if (!hosts.includes(host)) {
    yield { path: [...at, 'item'], message: `${name} belongs with ${an(hosts.join(' or '))}, not ${an(host)}.` };
  }
}

function* unknownIds(ids: readonly string[], known: Set<string>, path: Path): Generator<Flaw> {
  for (const id of ids) if (!known.has(id)) yield { path, message: `No suitable part has the id "${id}".` };
  if (new Set(ids).size < ids.length) yield { path, message: 'A part is listed twice.' };
}
