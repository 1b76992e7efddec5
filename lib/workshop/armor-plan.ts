import { armorLocationsOf, facingOfLocation, type ArmorLayer, type ArmorLocation } from '@/lib/catalog';
import { setArmor } from '@/lib/design/edits';
import { bodyOf, layerPoints, layersAt, unitAt } from '@/lib/design/queries';
import type { Design } from '@/lib/design/schema';
import type { Evaluation } from '@/lib/report/evaluate';
import { bindingLimit } from '@/lib/stats/loading';

/** One layer of one side, and its share of the points. */
export interface Slot {
  readonly unit: number;
  readonly location: ArmorLocation;
  readonly layer: ArmorLayer;
  readonly share: number;
}

export const PROFILES = {
  even: { name: 'Even', shares: { front: 1, right: 1, left: 1, back: 1, top: 1, underbody: 1 } },
  'front-heavy': { name: 'Front-heavy', shares: { front: 6, right: 4, left: 4, back: 4, top: 1, underbody: 1.5 } },
  ram: { name: 'Ram', shares: { front: 12, right: 4, left: 4, back: 3, top: 1, underbody: 1.5 } },
  current: { name: 'Current proportions', shares: null },
} as const;

export type Profile = keyof typeof PROFILES;

/** A unit with composite armor keeps the proportion of its layers. One with no armor gets plastic. */
export function slotsOf(design: Design, index: number, profile: Profile): Slot[] {
  const unit = unitAt(design, index);
  const total = layerPoints(unit, 'plastic') + layerPoints(unit, 'metal');
  const layers = (['plastic', 'metal'] as const).filter((layer) =>
    total === 0 ? layer === 'plastic' : layerPoints(unit, layer) > 0,
  );
  const shares = PROFILES[profile].shares ?? (total === 0 ? PROFILES['front-heavy'].shares : null);
  const slots = armorLocationsOf(bodyOf(unit)).flatMap((location) =>
    layers.map((layer) => {
      const share = shares
        ? shares[facingOfLocation(location)] * (total === 0 ? 1 : layerPoints(unit, layer) / total)
        : layersAt(unit, location)[layer];
      return { unit: index, location, layer, share };
    }),
  );
  const sum = slots.reduce((all, { share }) => all + share, 0);
  return slots.map((slot) => ({ ...slot, share: sum === 0 ? 1 / slots.length : slot.share / sum }));
}

/** A semi-trailer by itself has no maximum load, so only a division can say when it is full. */
export function hasArmorLimit({ figures, ruleset }: Evaluation): boolean {
  return bindingLimit(figures) !== null || ruleset.budget !== null;
}

export function pointsIn(design: Design, { unit, location, layer }: Slot): number {
  return layersAt(unitAt(design, unit), location)[layer];
}

/** The order in which points go on: each to the slot that is furthest below its share. */
export class ArmorPlan {
  private readonly steps: number[][];

  constructor(
    readonly slots: readonly Slot[],
    start: readonly number[],
  ) {
    this.steps = [[...start]];
  }

  /** The index of the slot that gets the next point. */
  next(added: number): number {
    const points = this.after(added);
    const need = this.slots.map(({ share }, at) => share / ((points[at] ?? 0) + 0.5));
    return need.indexOf(Math.max(...need));
  }

  /** Each slot's points once so many have been added. */
  after(added: number): readonly number[] {
    while (this.steps.length <= added) {
      const last = this.steps.length - 1;
      const chosen = this.next(last);
      this.steps.push(this.after(last).map((points, at) => points + Number(at === chosen)));
    }
    return this.steps[added] ?? [];
  }

  apply(draft: Design, added: number): void {
    const points = this.after(added);
    this.slots.forEach(({ unit, location, layer }, at) =>
      setArmor(unitAt(draft, unit), location, layer, points[at] ?? 0),
    );
  }
}

/** The largest number from `least` to `most` that passes a test which `least` passes, and which larger ones fail first. */
export function largest(least: number, most: number, passes: (value: number) => boolean): number {
  let [good, bad] = [least, most + 1];
  // Doubling first keeps the numbers tried small when the answer is.
  for (let step = 1; good + step < bad; step *= 2) {
    if (!passes(good + step)) bad = good + step;
    else good += step;
  }
  while (bad - good > 1) {
    const middle = Math.floor((good + bad) / 2);
    if (passes(middle)) good = middle;
    else bad = middle;
  }
  return good;
}
