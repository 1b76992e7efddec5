import { bodies, chassisTypes, suspensions, type ArmorLayer, type Body, type Item } from '@/lib/catalog';
import { noArmor } from '@/lib/design/create';
import { setWheelCount } from '@/lib/design/edits';
import { bodyOf, layerPoints, leadUnit, traitsOf } from '@/lib/design/queries';
import type { Design, Unit } from '@/lib/design/schema';
import type { Evaluation } from '@/lib/report/evaluate';
import { admitted } from '@/lib/rules/fixes/parts';
import type { Ruleset } from '@/lib/ruleset/resolve';
import { ArmorPlan, slotsOf, type Slot } from './armor-plan';
import type { Lock } from './choices';
import { meets, type Demands } from './demands';
import { refitted, type LeadParts } from './refit';

export interface SearchProblem {
  readonly design: Design;
  readonly ruleset: Ruleset;
  readonly demands: Demands;
  readonly locked: readonly Lock[];
}

/** A body with a chassis and a suspension. */
export interface FrameChoice extends LeadParts {
  readonly body: Body;
}

/** The tires stay, but a body and chassis may dictate how many there are. */
function wheelsOn(unit: Unit, body: Body, chassis: string): Unit['wheels'] {
  const draft = { ...unit, body: body.id };
  if (body.sixWheels === 'never') setWheelCount(draft, 4);
  if (body.sixWheels === 'with-extra-heavy' && chassis === 'extra-heavy') setWheelCount(draft, 6);
  return draft.wheels;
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
          parts: {
            body: body.id,
            chassis: chassis.id,
            suspension: suspension.id,
            wheels: wheelsOn(unit, body, chassis.id),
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

/** The design with these parts, and with so many points of the plan in place of its armor. */
export function candidateDesign(design: Design, choices: readonly LeadParts[], plan: ArmorPlan, added: number): Design {
  const armor = { ...leadUnit(design).armor, points: noArmor().points };
  const candidate = refitted(design, Object.assign({ armor }, ...choices.map(({ parts }) => parts)));
  plan.apply(candidate, added);
  return candidate;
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
