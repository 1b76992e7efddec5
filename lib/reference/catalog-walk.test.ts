import { describe, expect, test } from 'vitest';
import * as catalog from '@/lib/catalog';
import type { Accessory, Body, Item, Mount, Weapon } from '@/lib/catalog';
import { addCrew, addFitting, addMount, addUnit, addWeapon, setBody, type Change } from '@/lib/design/edits';
import { addShell } from '@/lib/design/part-edits';
import { partsOf } from '@/lib/design/parts';
import { capacityOf, leadUnit, type HasFittings } from '@/lib/design/queries';
import { designSchema, type Design, type MountedWeapon } from '@/lib/design/schema';
import { checkDesign } from '@/lib/notation/check';
import { checkText } from '@/lib/notation/check-text';
import type { Report } from '@/lib/report/report';
import { resolveRuleset } from '@/lib/ruleset/resolve';
import { build } from '@/lib/testing/build';

const RULESET = resolveRuleset({ rules: 'pyramid,military,avro,advanced-maneuvering' });

/** The rules that say a vehicle cannot take an item, as against having too little room, load or power for it. */
const FIT_RULES = [
  'accessory-fit',
  'plant-fit',
  'mount-contents',
  'mount-placement',
  'turret-size',
  'weapon-side',
  'spinal-mount',
  'ammo-mix',
  'tire-mods',
  'running-gear',
  'sidecar',
  'not-in-rules',
];

const VAN = catalog.bodies.get('van');

function first<Row>(rows: readonly Row[], fits: (row: Row) => boolean): Row {
  const row = rows.find(fits);
  if (!row) throw new Error('Nothing in the catalog can take this item.');
  return row;
}

const LEADS: Partial<Record<Body['family'], string>> = {
  sidecar: 'heavy-cycle',
  carrier: 'cabover-ten-wheeler',
  'car-trailer': 'van',
  'semi-trailer': 'standard-cabover-tractor',
};

/** An armored vehicle of this body, or one that pulls or carries it. */
function vehicle(body: Body, outline: Partial<Parameters<typeof build>[0]> = {}, ...changes: Change[]): Design {
  const lead = catalog.bodies.get(LEADS[body.family] ?? body.id);
  const towed = lead !== body;
  const plant = first(catalog.plants.all, (row) => catalog.fitsBody(row, lead)).id;
  const finish: Change = (draft) => {
    setBody(draft, leadUnit(draft), lead.id);
    if (towed) addUnit(draft, body.id);
  };
  return build({ body: lead.id, plant, armor: [10, 0, 0, 10], ...outline }, finish, ...changes);
}

function arm(draft: Design, weapon: Weapon): MountedWeapon {
  return addWeapon(draft, leadUnit(draft), weapon.id, 'back');
}

function loadedWith(weapon: Weapon, ammo: string, mods: string[] = []): Design {
  return vehicle(VAN, {}, (draft) => {
    const mounted = arm(draft, weapon);
    mounted.loads = [{ ammo, shots: capacityOf(mounted), mods }];
  });
}

function fitMount(draft: Design, mount: Mount): HasFittings {
  const unit = leadUnit(draft);
  if (mount.kind === 'pintle') addFitting(unit, 'sunroof');
  if (mount.kind === 'cupola') addCrew(draft, unit, 'gunner');
  if (mount.sides.includes('top')) return addMount(draft, unit, mount.id, 'top');
  addMount(draft, unit, mount.id, 'left');
  return addMount(draft, unit, mount.id, 'right');
}

function fitAccessory(draft: Design, item: Accessory): void {
  const unit = draft.units.at(-1) ?? leadUnit(draft);
  const fit = (carrier: HasFittings | null | undefined): void => void (carrier && addFitting(carrier, item.id));
  const takes = (weapon: Weapon): boolean => catalog.fitsWeapon(item, weapon);
  const [host] = item.hosts;
  // A semi-trailer comes with a kingpin, and has room for one.
  if (item.group === 'kingpin') unit.fittings = [];
  if (host === 'unit') fit(unit);
  if (host === 'crew') fit(unit.crew[0]);
  if (host === 'plant') fit(unit.plant);
  if (host === 'weapon') fit(arm(draft, first(catalog.weapons.all, takes)));
  if (host === 'mount')
    fit(
      fitMount(
        draft,
        first(catalog.mounts.all, ({ kind }) => !!item.onMounts?.includes(kind)),
      ),
    );
  if (host === 'shell') addShell(unit, item.id, 'plant');
  if (host === 'link') {
    const guns = [1, 2].map(() => arm(draft, catalog.weapons.get('machine-gun')).id);
    draft.links.push({ item: item.id, weapons: guns });
  }
  if (host === 'wheel') {
    for (const wheel of unit.wheels)
      wheel[item.id.endsWith('hub') ? 'hub' : 'guard'] = { points: 5, material: 'plastic' };
  }
}

function bodyFor(item: Accessory): Body | undefined {
  if (item.hosts.includes('wheel') && item.id.startsWith('cycle')) return catalog.bodies.get('heavy-cycle');
  return [VAN, ...catalog.bodies.all].find((body) => catalog.fitsBody(item, body));
}

function withAccessory(item: Accessory): Design {
  const body = bodyFor(item) ?? VAN;
  const outline =
    item.fuel === 'gas' ? { plant: catalog.bodyIs(body, 'truck') ? 'small-truck-engine' : '200-cid-engine' } : {};
  const metal: Change = (draft) => void (item.material === 'metal' && (leadUnit(draft).armor.points.front.metal = 2));
  return vehicle(body, outline, metal, (draft) => fitAccessory(draft, item));
}

function walk<Row extends Item>(name: string, rows: readonly Row[], designWith: (row: Row) => Design): void {
  describe(name, () => {
    test.each(rows.map((row) => [row.id, row] as const))('%s is priced, written and read back', (_, row) => {
      const design = designSchema.parse(designWith(row));
      const written = checkDesign(design, RULESET);
      const [read] = checkText(written.statBlock, RULESET);
      expect(misfits(written), written.statBlock).toEqual(expectedMisfits(row));
      expect(usedRows(design)).toContain(row);
      expectCharged(row, written);
      expect(read, written.statBlock).toMatchObject({
        stats: written.stats,
        statBlock: written.statBlock,
        unread: [],
        mismatches: [],
      });
      expect(read && usedRows(read.design), written.statBlock).toContain(row);
    });
  });
}

function misfits({ findings }: Report): string[] {
  return FIT_RULES.filter((id) => findings.some(({ rule }) => rule === id));
}

/** Some items are for trucks and trailers alone. On anything else they are still priced, and reported. */
function expectedMisfits(row: Item): string[] {
  const accessory = catalog.accessories.all.find((candidate) => candidate === row);
  if (accessory && !bodyFor(accessory)) return ['accessory-fit'];
  const mount = catalog.mounts.all.find((candidate) => candidate === row);
  return mount && catalog.bodies.all.every(({ maxTurret = 0 }) => maxTurret < mount.holds) ? ['turret-size'] : [];
}

/** A row with a list price is charged at least that, on the ledger lines of the field that holds it. */
function expectCharged(row: Item, { design, ledger }: Report): void {
  expect(ledger.filter(({ cost, weight, spaces }) => !Number.isFinite(cost + weight + spaces))).toEqual([]);
  const part = partsOf(design).find(({ item }) => item === row);
  if (!part || !('cost' in row) || typeof row.cost !== 'number') return;
  const field = part.path.slice(0, part.kind === 'tire' ? 3 : 4);
  const lines = ledger.filter(({ path }) => field.every((key, index) => (path[index] ?? key) === key));
  expect(lines.reduce((sum, { cost }) => sum + cost, 0)).toBeGreaterThanOrEqual(row.cost);
}

/** A design's parts leave out its chassis, and a weapon's usual load. */
function usedRows(design: Design): Item[] {
  return [
    ...partsOf(design).map(({ item }) => item),
    ...design.units.map(({ chassis }) => catalog.chassisTypes.get(chassis)),
    ...design.units.flatMap(({ weapons }) => weapons.flatMap(({ item }) => catalog.ammoFor(item).slice(0, 1))),
  ];
}

walk('bodies', catalog.bodies.all, (body) => vehicle(body));
walk('chassis', catalog.chassisTypes.all, ({ id }) => vehicle(VAN, { chassis: id }));
walk('suspensions', catalog.suspensions.all, ({ id }) =>
  vehicle(id === 'racing' ? catalog.bodies.get('can-am') : VAN, { suspension: id }),
);
walk('plants', catalog.plants.all, (plant) =>
  vehicle(
    first(catalog.bodies.all, (body) => catalog.fitsBody(plant, body)),
    { plant: plant.id },
  ),
);
walk('tanks', catalog.tanks.all, ({ id }) =>
  vehicle(VAN, { plant: '200-cid-engine' }, (draft) => void (leadUnit(draft).tank = { item: id, gallons: 8 })),
);
walk('tires', catalog.tires.all, ({ id }) => vehicle(VAN, { tires: [id] }));
walk('tire modifications', catalog.tireMods.all, ({ id }) => vehicle(VAN, { tires: ['solid', id] }));
walk('armor', catalog.armorTypes.all, ({ id, layer }) =>
  vehicle(VAN, {}, (draft) => {
    const { armor } = leadUnit(draft);
    armor[layer] = id;
    armor.points.front[layer] = 4;
  }),
);
walk('weapons', catalog.weapons.all, (weapon) => vehicle(VAN, {}, (draft) => void arm(draft, weapon)));
walk('ammunition', catalog.ammunition.all, (ammo) =>
  loadedWith(
    first(catalog.weapons.all, ({ id }) => catalog.ammoFor(id).includes(ammo)),
    ammo.kind,
  ),
);
walk('shot modifications', catalog.shotMods.all, (mod) => {
  const weapon = first(catalog.weapons.all, (candidate) => catalog.fitsWeapon(mod, candidate));
  return loadedWith(weapon, first(catalog.ammoFor(weapon.id), () => true).kind, [mod.id]);
});
walk('mounts', catalog.mounts.all, (mount) => {
  const fitted = (body: Body): Design => vehicle(body, {}, (draft) => void fitMount(draft, mount));
  return fitted(catalog.bodies.all.find((body) => misfits(checkDesign(fitted(body), RULESET)).length === 0) ?? VAN);
});
walk('spinal mounts', catalog.spinalMounts.all, ({ weapon }) =>
  vehicle(VAN, {}, (draft) => void (arm(draft, catalog.weapons.get(weapon)).spinal = true)),
);
walk('accessories', catalog.accessories.all, withAccessory);
