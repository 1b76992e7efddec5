import type { Tank } from '../types';

/** Empty. The ledger adds the fuel. */
export const tankRows: readonly Tank[] = [
  { id: 'economy-tank', name: 'Economy Tank', aliases: ['econ. tank'], costPerGallon: 2, weightPerGallon: 1, dp: 2, tier: 'compendium', certainty: 'corroborated', sources: ['garage', 'lindmark', 'heusser'] },
  { id: 'heavy-duty-tank', name: 'Heavy-Duty Tank', aliases: ['HD tank'], costPerGallon: 5, weightPerGallon: 2, dp: 4, tier: 'compendium', certainty: 'corroborated', sources: ['garage', 'lindmark', 'heusser'] },
  { id: 'racing-tank', name: 'Racing Tank', costPerGallon: 10, weightPerGallon: 5, dp: 4, tier: 'compendium', certainty: 'corroborated', sources: ['garage', 'lindmark', 'heusser'] },
  { id: 'duelling-tank', name: 'Duelling Tank', aliases: ['dueling tank'], costPerGallon: 25, weightPerGallon: 10, dp: 8, tier: 'compendium', certainty: 'corroborated', sources: ['garage', 'lindmark', 'heusser'] },
];
