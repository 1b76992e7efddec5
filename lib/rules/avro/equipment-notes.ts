import { noteOn } from './note-on';

export const caFrameJumps = noteOn({
  id: 'ca-frame-jumps',
  title: 'A carbon-aluminum frame in a jump',
  ruling: 'Carbon Aluminum Frames & Jumps',
  concerns: ({ item }) => item.id === 'carbon-aluminum-frame',
  message:
    'The frame’s extra collision damage falls on armor and components. Tires take only the usual damage from a jump.',
});

export const explosiveSpikes = noteOn({
  id: 'explosive-spikes',
  title: 'Explosive spikes spare the wheel',
  ruling: 'Explosive Spikes & Wheels',
  concerns: ({ item }) => item.id === 'spikedropper/explosive',
  message: 'Explosive spikes can shred a tire, but leave the wheel.',
});

export const destroyingWheels = noteOn({
  id: 'destroying-wheels',
  title: 'Only vehicular damage destroys a wheel',
  ruling: 'Destroying Wheels',
  concerns: (part) => part.weapon?.harmsOnly !== undefined,
  message: 'This weapon does no vehicular damage, so it cannot destroy a wheel, even one whose tire is gone.',
});

const FOAM_ITEMS: readonly string[] = ['foam-discharger', 'pedestrian-foam-discharger', 'foam-grenade'];

export const foam = noteOn({
  id: 'foam',
  title: 'Foam puts out fires',
  ruling: 'Foam Dischargers & Foam Grenades',
  concerns: ({ item: { id } }) => FOAM_ITEMS.includes(id) || id.endsWith('/foam'),
  message:
    'Each further foam item on a fire adds 1 to the chance of putting it out, up to 5. Driving through foam gives -2 to hit for 3 turns.',
});
