import { rows } from '../table';
import type { ShotMod } from '../types';

export const shotModRows = rows<ShotMod>()([
  { id: 'laser-guided', name: 'Laser-Guided', abbr: 'LG', aliases: ['L/G', 'laser tuning'], costAdd: 200, onWeapons: ['rocket'], tier: 'compendium', certainty: 'corroborated', sources: ['garage', 'lindmark'] },
  { id: 'harm', name: 'HARM', aliases: ['anti-radiation'], costAdd: 100, onWeapons: ['rocket'], tier: 'compendium', certainty: 'corroborated', sources: ['garage', 'lindmark'] },
  { id: 'long-range', name: 'Long-Range', aliases: ['LR missile'], costFactor: 2, weightFactor: 2, onWeapons: ['wire-guided'], refuses: ['long-range-high-speed'], tier: 'pyramid', certainty: 'single-source', sources: ['lindmark'] },
  { id: 'long-range-high-speed', name: 'Long-Range High-Speed', abbr: 'LRHS', costFactor: 4, weightFactor: 2, onWeapons: ['wire-guided'], tier: 'pyramid', certainty: 'single-source', sources: ['lindmark'] },
  { id: 'stealth-missile', name: 'Stealth', costFactor: 2.5, onWeapons: ['wire-guided'], tier: 'pyramid', certainty: 'single-source', sources: ['lindmark'] },
  { id: 'tracer', name: 'Tracer', aliases: ['tracers'], onWeapons: ['machine-gun'], damagePerDie: -1, tier: 'compendium', certainty: 'single-source', sources: ['garage'] },
  { id: 'proximity-fuse', name: 'Proximity Fuse', aliases: ['prox.', 'proximity fused', 'mine proximity fuse', 'proximity'], costAdd: 100, onWeapons: ['mines'], tier: 'compendium', certainty: 'single-source', sources: ['garage'] },
  { id: 'remote-and-contact-detonation', name: 'Remote and Contact Detonation', aliases: ['R&C det.', 'radio-detonated', 'radio and contact detonated', 'remote and contact detonated'], costFactor: 2, onWeapons: ['mines'], tier: 'classic', certainty: 'official', sources: [32] },
  { id: 'programmable-mine', name: 'Programmable', costFactor: 2, onWeapons: ['mines'], refuses: ['proximity-fuse', 'remote-and-contact-detonation', 'spider'], tier: 'catalog', certainty: 'single-source', sources: ['garage'] },
  { id: 'impact-fused', name: 'Impact-Fused', aliases: ['impact fuse'], costAdd: 50, onWeapons: ['grenades'], tier: 'classic', certainty: 'official', sources: [36] },
  { id: 'high-velocity-grenade', name: 'High-Velocity', abbr: 'HV', costAdd: 30, weightEach: 8, onWeapons: ['auto-grenades'], tier: 'catalog', certainty: 'corroborated', sources: ['garage', 'lindmark'] },
  { id: 'proximity-fused', name: 'Proximity-Fused', aliases: ['prox.', 'proximity fuse'], onWeapons: ['small-bore', 'large-bore', 'rocket'], userPriced: true, aircraftOnly: true, bannedAs: 'proximity-fuses', tier: 'compendium', certainty: 'single-source', sources: ['avro'] },
]);
