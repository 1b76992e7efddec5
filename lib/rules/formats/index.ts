import type { Rule } from '../rule';
import { bannedItem } from './banned-item';
import { crewLimit } from './crew-limit';
import { fuelRange } from './fuel-range';
import { gasNotAllowed } from './gas-not-allowed';
import { offensiveSpaces } from './offensive-spaces';
import { vehicleType } from './vehicle-type';

export const formatRules: readonly Rule[] = [
  vehicleType,
  crewLimit,
  fuelRange,
  gasNotAllowed,
  bannedItem,
  offensiveSpaces,
];
