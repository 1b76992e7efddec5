import { accessories } from '@/lib/catalog';
import { bodyOf } from '@/lib/design/queries';
import { noteOn } from './note-on';

function isGun(id: string): boolean {
  const { category } = accessories.get(id);
  return category === 'firearm' || category === 'launcher';
}

const GUNS = accessories.all.filter(({ id }) => isGun(id));

export const radioDetonator = noteOn({
  id: 'radio-detonator',
  title: 'A radio detonator weighs 2 lb',
  ruling: 'Radio Detonators & Weight',
  about: [accessories.get('radio-detonator-control'), accessories.get('radio-detonator-sender')],
  message: 'The detonator’s sender weighs 2 lb and takes one hand.',
});

export const spikedBodyArmor = noteOn({
  id: 'spiked-body-armor',
  title: 'Running over spiked body armor',
  ruling: 'Running Over Spiked Body Armour',
  about: [accessories.get('spiked-body-armor')],
  message: 'A vehicle that runs over someone in spiked armor takes tire damage as from dropped spikes.',
});

export const twoHandWeapons = noteOn({
  id: 'two-hand-weapons',
  title: 'A gun in each hand',
  ruling: 'Firing 2 Handweapons in 2 Hands',
  about: GUNS,
  when: ({ host, carrier }) =>
    host === 'crew' &&
    (carrier?.fittings ?? []).reduce((guns, { item, count }) => guns + (isGun(item) ? count : 0), 0) > 1,
  message: 'With a gun in each hand, the gun hand fires at -1 and the other at -4.',
});

export const leaningOut = noteOn({
  id: 'leaning-out',
  title: 'Leaning out to fire',
  ruling: 'Leaning Out to Fire',
  about: GUNS,
  when: ({ host, unit }) => host === 'crew' && bodyOf(unit).family !== 'cycle',
  message:
    'Someone who leans out can fire forward or back, and can be hit at -4. A driver who does adds D2 to that turn’s maneuvers and hazards.',
});
