import type { Chassis, Suspension } from '../types';

export const chassisRows: readonly Chassis[] = [
  { id: 'light', name: 'Light', loadFactor: 0.9, costShare: -0.2, tongueFactor: 0.5, tier: 'classic', certainty: 'official', sources: [49] },
  { id: 'standard', name: 'Standard', aliases: ['normal', 'regular'], loadFactor: 1, costShare: 0, tongueFactor: 1, tier: 'classic', certainty: 'official', sources: [49] },
  { id: 'heavy', name: 'Heavy', loadFactor: 1.1, costShare: 0.5, tongueFactor: 1.5, tier: 'classic', certainty: 'official', sources: [49] },
  { id: 'extra-heavy', name: 'Extra-Heavy', loadFactor: 1.2, costShare: 1, tongueFactor: 2, tier: 'classic', certainty: 'official', sources: [49] },
];

/** The `cycle` rates also serve sidecars and trikes. */
export const suspensionRows: readonly Suspension[] = [
  { id: 'light', name: 'Light', car: { costShare: 0, hc: 1 }, cycle: { costShare: 0, hc: 0 }, tier: 'classic', certainty: 'official', sources: [49, 53] },
  { id: 'improved', name: 'Improved', car: { costShare: 1, hc: 2 }, cycle: { costShare: 1, hc: 1 }, tier: 'classic', certainty: 'official', sources: [49, 53] },
  { id: 'heavy', name: 'Heavy', car: { costShare: 1.5, hc: 3 }, cycle: { costShare: 2, hc: 2 }, tier: 'classic', certainty: 'official', sources: [49, 53] },
  { id: 'off-road', name: 'Off-Road', abbr: 'OR', car: { costShare: 5, hc: 2 }, cycle: { costShare: 3, hc: 2 }, offRoad: true, tier: 'classic', certainty: 'official', sources: [49, 53] },
  { id: 'heavy-airfoil', name: 'Heavy Airfoil', aliases: ['airfoil'], car: { costShare: 8, hc: 4 }, cycle: { costShare: 8, hc: 4 }, freeAirfoils: true, tier: 'classic', pack: 'advanced-maneuvering', certainty: 'official', sources: ['stretton'] },
  // A racing body supplies the HC. On any other body this is an error, and counts as a light suspension.
  { id: 'racing', name: 'Racing', car: { costShare: 0, hc: 1 }, cycle: { costShare: 0, hc: 0 }, tier: 'compendium', certainty: 'corroborated', sources: ['garage', 'lindmark'] },
];
