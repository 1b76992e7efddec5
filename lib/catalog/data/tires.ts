import type { Tire } from '../types';

/** Car tires. A cycle tire is the same at half the weight. */
export const tireRows: readonly Tire[] = [
  { id: 'standard', name: 'Standard', aliases: ['std'], cost: 50, weight: 30, dp: 4, tier: 'classic', certainty: 'official', sources: [50] },
  { id: 'heavy-duty', name: 'Heavy-Duty', abbr: 'HD', cost: 100, weight: 40, dp: 6, tier: 'classic', certainty: 'official', sources: [50] },
  { id: 'puncture-resistant', name: 'Puncture-Resistant', abbr: 'PR', cost: 200, weight: 50, dp: 9, tier: 'classic', certainty: 'official', sources: [50] },
  { id: 'solid', name: 'Solid', aliases: ['solids'], cost: 500, weight: 75, dp: 12, resistsSpikes: true, resistsRoughGround: true, tier: 'classic', certainty: 'official', sources: [50] },
  { id: 'plasticore', name: 'Plasticore', aliases: ['plasticores'], cost: 1000, weight: 150, dp: 25, refuses: ['steelbelted', 'radial', 'off-road', 'racing-slick'], truckDp: 40, resistsSpikes: true, refusesOnTrucks: ['fireproof'], tier: 'compendium', certainty: 'corroborated', sources: ['garage', 'lindmark', 'iada'] },
];
