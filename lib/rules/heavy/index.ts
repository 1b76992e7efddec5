import type { Rule } from '../rule';
import { coupling } from './coupling';
import { heavyFittings } from './heavy-fittings';
import { heavyWeapons } from './heavy-weapons';
import { hitch } from './hitch';
import { tankerArmor } from './tanker-armor';

export const heavyRules: readonly Rule[] = [coupling, hitch, tankerArmor, heavyWeapons, heavyFittings];
