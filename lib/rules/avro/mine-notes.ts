import { weaponIs, weapons } from '@/lib/catalog';
import { noteOn } from './note-on';

const MINELAYERS = weapons.all.filter((weapon) => weaponIs(weapon, 'mines'));

export const pedestriansAndMines = noteOn({
  id: 'pedestrians-and-mines',
  title: 'Pedestrians do not set off ordinary mines',
  ruling: 'Pedestrians & Mines',
  about: MINELAYERS,
  message: 'A pedestrian’s weight does not set off ordinary mines, but 2 hits of any damage do.',
});

export const shootingMines = noteOn({
  id: 'shooting-mines',
  title: 'Mines can be shot',
  ruling: 'Shooting Mines',
  about: MINELAYERS,
  message: 'Mines can be shot: 2 hits set them off, and the +4 for aiming at the ground does not apply.',
});

export const rollingOntoMines = noteOn({
  id: 'rolling-onto-mines',
  title: 'A rolling vehicle sets off mines',
  ruling: 'Rolling onto Mines',
  about: MINELAYERS,
  message: 'A vehicle that rolls onto mines always sets them off. Its tires are spared only if it is on its roof.',
});

export const tiresAndMines = noteOn({
  id: 'tires-and-mines',
  title: 'Mines harm every tire nearby',
  ruling: 'Tires & Mines',
  about: MINELAYERS,
  message: 'A mine harms every tire within 1", whichever vehicle set it off.',
});
