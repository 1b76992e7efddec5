import { accessories, ammunition, weapons } from '@/lib/catalog';
import { noteOn } from './note-on';

export const caFrameJumps = noteOn({
  id: 'ca-frame-jumps',
  title: 'A carbon-aluminum frame in a jump',
  ruling: 'Carbon Aluminum Frames & Jumps',
  about: [accessories.get('carbon-aluminum-frame')],
  message:
    'The frame’s extra collision damage falls on armor and components. Tires take only the usual damage from a jump.',
});

export const explosiveSpikes = noteOn({
  id: 'explosive-spikes',
  title: 'Explosive spikes spare the wheel',
  ruling: 'Explosive Spikes & Wheels',
  about: [ammunition.get('spikedropper/explosive')],
  message: 'Explosive spikes can shred a tire, but leave the wheel.',
});

export const destroyingWheels = noteOn({
  id: 'destroying-wheels',
  title: 'Only vehicular damage destroys a wheel',
  ruling: 'Destroying Wheels',
  about: weapons.all.filter(({ harmsOnly }) => harmsOnly),
  message: 'This weapon does no vehicular damage, so it cannot destroy a wheel, even one whose tire is gone.',
});

export const foam = noteOn({
  id: 'foam',
  title: 'Foam puts out fires',
  ruling: 'Foam Dischargers & Foam Grenades',
  about: [
    weapons.get('foam-discharger'),
    accessories.get('pedestrian-foam-discharger'),
    accessories.get('foam-grenade'),
    ...ammunition.all.filter(({ kind }) => kind === 'foam'),
  ],
  message:
    'Each further foam item on a fire adds 1 to the chance of putting it out, up to 5. Driving through foam gives -2 to hit for 3 turns.',
});
