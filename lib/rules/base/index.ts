import type { Rule } from '../rule';
import { accessoryConflict } from './accessory-conflict';
import { accessoryFit } from './accessory-fit';
import { accessoryNeeds } from './accessory-needs';
import { ammoCapacity } from './ammo-capacity';
import { ammoMix } from './ammo-mix';
import { armorFacing } from './armor-facing';
import { armorMatch } from './armor-match';
import { boosterThrust } from './booster-thrust';
import { cargoOneThird } from './cargo-one-third';
import { componentArmor } from './component-armor';
import { crewSeats } from './crew-seats';
import { dischargers } from './dischargers';
import { encumbrance } from './encumbrance';
import { gasTank } from './gas-tank';
import { heavyTransmission } from './heavy-transmission';
import { laserBattery } from './laser-battery';
import { mountContents } from './mount-contents';
import { mountPlacement } from './mount-placement';
import { notInRules } from './not-in-rules';
import { overBudget } from './over-budget';
import { overweight } from './overweight';
import { plantFit } from './plant-fit';
import { platingWeight } from './plating-weight';
import { raceCar } from './race-car';
import { reservedCargo } from './reserved-cargo';
import { roof } from './roof';
import { runningGear } from './running-gear';
import { sideSpaces } from './side-spaces';
import { sidecar } from './sidecar';
import { sidecarLink } from './sidecar-link';
import { sixWheels } from './six-wheels';
import { skillPoints } from './skill-points';
import { spaces } from './spaces';
import { spinalMount } from './spinal-mount';
import { tireMatch } from './tire-match';
import { tireModifications } from './tire-mods';
import { turretSize } from './turret-size';
import { underpowered } from './underpowered';
import { weaponSide } from './weapon-side';

export const baseRules: readonly Rule[] = [
  overweight,
  spaces,
  underpowered,
  overBudget,
  notInRules,
  sideSpaces,
  cargoOneThird,
  turretSize,
  sixWheels,
  sidecar,
  crewSeats,
  runningGear,
  plantFit,
  gasTank,
  laserBattery,
  heavyTransmission,
  tireMatch,
  tireModifications,
  armorFacing,
  armorMatch,
  platingWeight,
  componentArmor,
  weaponSide,
  dischargers,
  mountPlacement,
  mountContents,
  spinalMount,
  roof,
  ammoCapacity,
  ammoMix,
  sidecarLink,
  accessoryFit,
  accessoryConflict,
  accessoryNeeds,
  boosterThrust,
  raceCar,
  encumbrance,
  skillPoints,
  reservedCargo,
];
