import { bodies, chassisTypes, suspensions, type ArmorLayer, type Body, type Item } from '@/lib/catalog';
import { noArmor } from '@/lib/design/create';
import { edit, setWheelCount, type Change } from '@/lib/design/edits';
import { bodyOf, layerPoints, leadUnit, traitsOf } from '@/lib/design/queries';
import type { Design } from '@/lib/design/schema';
import type { Evaluation } from '@/lib/report/evaluate';
import { admitted } from '@/lib/rules/fixes/parts';
import type { Ruleset } from '@/lib/ruleset/resolve';
import { ArmorPlan, slotsOf, type Slot } from './armor-plan';
import type { Lock } from './choices';
import { meets, type Demands } from './demands';

export interface SearchProblem {
  readonly design: Design;
  readonly ruleset: Ruleset;
  readonly demands: Demands;
  readonly locked: readonly Lock[];
}

/** A body with a chassis and a suspension, as a change to a design. */
export interface FrameChoice {
  readonly body: Body;
  readonly change: Change;
}

export function frameChoices({ design, ruleset, locked }: SearchProblem): FrameChoice[] {
  const unit = leadUnit(design);
  const open = <Row extends Item>(rows: readonly Row[], lock: Lock, present: string, fixed = false): Row[] =>
    admitted(ruleset, rows).filter(({ id }) => id === present || !(fixed || locked.includes(lock)));
  return open(bodies.all, 'body', unit.body)
    .filter(({ family }) => family === bodyOf(unit).family)
    .flatMap((body) =>
      open(chassisTypes.all, 'chassis', unit.chassis, !traitsOf(unit).choosesChassis).flatMap((chassis) =>
        open(suspensions.all, 'suspension', unit.suspension).map((suspension) => ({
          body,
          change(draft: Design): void {
            const lead = leadUnit(draft);
            Object.assign(lead, { body: body.id, chassis: chassis.id, suspension: suspension.id });
            // The tires stay, but a body and chassis may dictate how many there are.
            if (body.sixWheels === 'never') setWheelCount(lead, 4);
            if (body.sixWheels === 'with-extra-heavy' && chassis.id === 'extra-heavy') setWheelCount(lead, 6);
          },
        })),
      ),
    );
}

/** Armor in the design's present proportions, starting from one point of each layer that it has, so that its type is kept. */
export function armorPlanOf(design: Design): ArmorPlan {
  const slots = slotsOf(design, 0, 'current');
  const thickest = (layer: ArmorLayer): Slot | undefined =>
    slots.filter((slot) => slot.layer === layer).sort((a, b) => b.share - a.share)[0];
  return new ArmorPlan(
    slots,
    slots.map((slot) => Number(slot === thickest(slot.layer) && layerPoints(leadUnit(design), slot.layer) > 0)),
  );
}

/** The design with these changes, and with so many points of the plan in place of its armor. */
export function candidateDesign(
  design: Design,
  changes: readonly { change: Change }[],
  plan: ArmorPlan,
  added: number,
): Design {
  return edit(design, (draft) => {
    for (const { change } of changes) change(draft);
    const { armor } = leadUnit(draft);
    armor.points = noArmor().points;
    plan.apply(draft, added);
  });
}

export function isAcceptable({ design, figures, legal }: Evaluation, demands: Demands): boolean {
  const { cargo } = figures;
  return (
    legal &&
    meets(figures, demands) &&
    cargo.weight >= design.reservedCargo.weight &&
    cargo.spaces >= design.reservedCargo.spaces
  );
}
