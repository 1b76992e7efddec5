import type { SpinalMount } from '../types';

/** Bought on top of the weapon, which keeps its own spaces. The mount weighs nothing. */
export const spinalMountRows: readonly SpinalMount[] = [
  { id: 'spinal-mount-for-autocannon', name: 'Spinal Mount for Autocannon', aliases: ['spinal AC'], weapon: 'autocannon', cost: 1500, spaces: 1, tier: 'pyramid', certainty: 'single-source', sources: ['lindmark'] },
  { id: 'spinal-mount-for-anti-tank-gun', name: 'Spinal Mount for Anti-Tank Gun', aliases: ['spinal ATG'], weapon: 'anti-tank-gun', cost: 1000, spaces: 1, tier: 'pyramid', certainty: 'single-source', sources: ['lindmark'] },
  { id: 'spinal-mount-for-blast-cannon', name: 'Spinal Mount for Blast Cannon', aliases: ['spinal BC'], weapon: 'blast-cannon', cost: 2000, spaces: 1, tier: 'pyramid', certainty: 'single-source', sources: ['lindmark'] },
  { id: 'spinal-mount-for-heavy-recoilless-rifle', name: 'Spinal Mount for Heavy Recoilless Rifle', aliases: ['spinal HRR'], weapon: 'heavy-recoilless-rifle', cost: 2000, spaces: 1, tier: 'pyramid', certainty: 'single-source', sources: ['lindmark'] },
  { id: 'spinal-mount-for-heavy-vulcan-machine-gun', name: 'Spinal Mount for Heavy Vulcan Machine Gun', aliases: ['spinal HVMG'], weapon: 'heavy-vulcan-machine-gun', cost: 1500, spaces: 1, tier: 'pyramid', certainty: 'single-source', sources: ['lindmark'] },
  { id: 'spinal-mount-for-gatling-cannon', name: 'Spinal Mount for Gatling Cannon', aliases: ['spinal GC'], weapon: 'gatling-cannon', cost: 2000, spaces: 2, tier: 'pyramid', certainty: 'single-source', sources: ['lindmark'] },
  { id: 'spinal-mount-for-rapid-fire-tank-gun', name: 'Spinal Mount for Rapid-Fire Tank Gun', aliases: ['spinal RFTG'], weapon: 'rapid-fire-tank-gun', cost: 2500, spaces: 2, tier: 'pyramid', certainty: 'single-source', sources: ['lindmark'] },
  { id: 'spinal-mount-for-tank-gun', name: 'Spinal Mount for Tank Gun', aliases: ['spinal TG'], weapon: 'tank-gun', cost: 2000, spaces: 2, tier: 'pyramid', certainty: 'single-source', sources: ['lindmark'] },
  { id: 'spinal-mount-for-magnetic-cannon', name: 'Spinal Mount for Magnetic Cannon', aliases: ['spinal MC'], weapon: 'magnetic-cannon', cost: 3000, spaces: 2, tier: 'pyramid', certainty: 'single-source', sources: ['lindmark'] },
  { id: 'spinal-mount-for-heavy-duty-flamethrower', name: 'Spinal Mount for Heavy-Duty Flamethrower', aliases: ['spinal HDFT'], weapon: 'heavy-duty-flamethrower', cost: 750, spaces: 1, tier: 'pyramid', certainty: 'single-source', sources: ['lindmark'] },
  { id: 'spinal-mount-for-military-flamethrower', name: 'Spinal Mount for Military Flamethrower', aliases: ['spinal MFT'], weapon: 'military-flamethrower', cost: 1000, spaces: 1, tier: 'pyramid', certainty: 'single-source', sources: ['lindmark'] },
];
