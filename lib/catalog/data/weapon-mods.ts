import { rows } from '../table';
import type { Accessory } from '../types';

/** Each share is taken from the unloaded, unmodified weapon, and they add. */
export const weaponModRows = rows<Accessory>()([
  { id: 'infrared-laser', name: 'Infrared Laser', abbr: 'IR', aliases: ['infrared'], category: 'weapon modification', hosts: ['weapon'], cost: 0, weight: 0, spaces: 0, max: 1, pricing: { by: 'share', cost: 1 }, onWeapons: ['laser'], group: 'beam', piercesSmoke: true, tier: 'classic', certainty: 'official', sources: [56] },
  { id: 'pulse-laser', name: 'Pulse Laser', aliases: ['pulse'], category: 'weapon modification', hosts: ['weapon'], cost: 0, weight: 0, spaces: 0, max: 1, pricing: { by: 'share', cost: 0.5 }, onWeapons: ['laser'], damagePerDie: 1, tier: 'compendium', certainty: 'corroborated', sources: ['garage', 'lindmark'] },
  { id: 'blue-green-laser', name: 'Blue-Green Laser', abbr: 'BG', aliases: ['blue-green'], category: 'weapon modification', hosts: ['weapon'], cost: 0, weight: 0, spaces: 0, max: 1, pricing: { by: 'share', cost: 0.25 }, onWeapons: ['laser'], group: 'beam', refuses: ['x-ray'], tier: 'compendium', certainty: 'corroborated', sources: ['garage', 'lindmark'] },
  { id: 'tight-beam-sonic-cannon', name: 'Tight-Beam Sonic Cannon', aliases: ['tight beam'], category: 'weapon modification', hosts: ['weapon'], cost: 0, weight: 0, spaces: 0, max: 1, pricing: { by: 'share', cost: 1 }, onWeapons: ['sonic'], tier: 'pyramid', certainty: 'single-source', sources: ['lindmark'] },
  { id: 'waterproofing', name: 'Waterproofing', aliases: ['waterproofed'], category: 'weapon modification', hosts: ['weapon'], cost: 0, weight: 0, spaces: 0, max: 1, pricing: { by: 'share', cost: 0.25 }, tier: 'pyramid', certainty: 'single-source', sources: ['lindmark'] },
  { id: 'motion-compensator', name: 'Motion Compensator', category: 'weapon modification', hosts: ['weapon'], cost: 0, weight: 0, spaces: 0, max: 1, pricing: { by: 'formula', formula: 'motion-compensator' }, tier: 'pyramid', certainty: 'single-source', sources: ['lindmark'] },
]);
