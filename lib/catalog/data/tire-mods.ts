import { rows } from '../table';
import type { TireMod } from '../types';

export const tireModRows = rows<TireMod>()([
  { id: 'steelbelted', name: 'Steelbelted', abbr: 'SB', aliases: ['steel-belted', 'steelbelt'], step: 1, costFactor: 1.5, weightFactor: 1.5, dpFactor: 1.25, tier: 'classic', certainty: 'official', sources: [50] },
  { id: 'radial', name: 'Radial', aliases: ['R', 'radials'], step: 2, costFactor: 2.5, weightFactor: 1.2, dpAdd: -1, hc: { label: 'Radial tires', value: 1 }, hcWhen: 'all-on-road', tier: 'classic', certainty: 'official', sources: [50] },
  { id: 'off-road', name: 'Off-Road', abbr: 'OR', step: 2, costFactor: 1.2, weightAdd: 5, hc: { label: 'Off-road tires', value: 1 }, hcWhen: 'all-off-road', tier: 'classic', certainty: 'official', sources: [50] },
  { id: 'racing-slick', name: 'Racing Slick', aliases: ['slick', 'slicks'], step: 2, costFactor: 4, weightFactor: 2, dpAdd: 1, hc: { label: 'Racing slicks', value: 1 }, hcWhen: 'end-on-road', tier: 'compendium', certainty: 'official', sources: ['odq', 'garage'] },
  { id: 'snow', name: 'Snow', step: 3, costAdd: 100, refuses: ['racing-slick'], costAddOver: { mod: 'off-road', cost: 50 }, tier: 'catalog', certainty: 'corroborated', sources: ['garage', 'lindmark'] },
  { id: 'fireproof', name: 'Fireproof', abbr: 'FP', step: 4, costFactor: 2, tier: 'classic', certainty: 'official', sources: [50] },
  { id: 'chains', name: 'Tire Chains', aliases: ['chains'], step: 6, costAdd: 25, weightAdd: 5, hc: { label: 'Tire chains', value: -1 }, hcWhen: 'any', coversTread: true, speedLoss: 10, tier: 'catalog', certainty: 'corroborated', sources: ['garage', 'lindmark'] },
]);
