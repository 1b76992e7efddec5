import type { ArmorType } from '../types';

export const armorTypeRows: readonly ArmorType[] = [
  { id: 'plastic', name: 'Plastic', aliases: ['normal', 'ablative', 'standard', 'plain'], layer: 'plastic', costFactor: 1, weightFactor: 1, tier: 'classic', certainty: 'official', sources: [48] },
  { id: 'fireproof', name: 'Fireproof', abbr: 'FP', layer: 'plastic', costFactor: 2, weightFactor: 1, fireproof: true, tier: 'classic', certainty: 'official', sources: [48] },
  { id: 'laser-reflective', name: 'Laser-Reflective', abbr: 'LR', aliases: ['reflective'], layer: 'plastic', costFactor: 1.1, weightFactor: 1.1, reflective: true, tier: 'classic', certainty: 'official', sources: [48] },
  { id: 'laser-reflective-fireproof', name: 'Laser-Reflective Fireproof', abbr: 'LRFP', aliases: ['LR fireproof', 'reflective fireproof', 'fireproof laser-reflective', 'fireproof reflective', 'laser-reflective FP', 'FPLR', 'LR/FP'], layer: 'plastic', costFactor: 2.5, weightFactor: 1.1, fireproof: true, reflective: true, tier: 'classic', certainty: 'official', sources: [48] },
  { id: 'radarproof', name: 'Radarproof', abbr: 'RP', aliases: ['radar-proof'], layer: 'plastic', costFactor: 2, weightFactor: 1, tier: 'compendium', certainty: 'corroborated', sources: ['garage', 'lindmark'] },
  { id: 'radarproof-fireproof', name: 'Radarproof Fireproof', abbr: 'RPFP', aliases: ['RP fireproof', 'fireproof radarproof', 'radarproof FP', 'RP/FP'], layer: 'plastic', costFactor: 4, weightFactor: 1, fireproof: true, tier: 'compendium', certainty: 'corroborated', sources: ['garage', 'lindmark'] },
  { id: 'metal', name: 'Metal', aliases: ['MET'], layer: 'metal', costFactor: 2.5, weightFactor: 5, fireproof: true, tier: 'classic', certainty: 'official', sources: [49] },
  { id: 'laser-reflective-metal', name: 'Laser-Reflective Metal', aliases: ['LR metal', 'reflective metal', 'LRM'], layer: 'metal', costFactor: 2.75, weightFactor: 5, fireproof: true, reflective: true, tier: 'classic', certainty: 'official', sources: [49] },
];
