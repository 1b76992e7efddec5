import type { Rule } from '../rule';
import { hcCap } from './hc-cap';
import { heavyAirfoil } from './heavy-airfoil';
import { slickPlacement } from './slick-placement';

export const advancedManeuveringRules: readonly Rule[] = [hcCap, heavyAirfoil, slickPlacement];
