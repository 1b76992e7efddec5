/** Designs at and beyond the limits. Those beyond were accepted by the first release, and may be in anyone's storage. */
import { SKILLS } from '@/lib/catalog';
import { defaultDesign } from '@/lib/design/default';
import { leadUnit } from '@/lib/design/queries';
import type { Design, MountedWeapon, Unit } from '@/lib/design/schema';

export function listOf<Item>(length: number, item: (index: number) => Item): Item[] {
  return Array.from({ length }, (_, index) => item(index));
}

function carWith(fields: Partial<Unit>): Design {
  const design = defaultDesign();
  return { ...design, name: 'Hoarder', units: [{ ...leadUnit(design), ...fields }] };
}

/** Machine guns, each with this many loads of one shot. Without a number, they have their usual ammunition. */
export function withGuns(guns: number, loadsEach?: number, mods: string[] = []): Design {
  const gun = (index: number): MountedWeapon => ({
    ...{ id: `w${index + 1}`, item: 'machine-gun', side: 'front', mount: null, spinal: false, fittings: [] },
    loads: loadsEach === undefined ? null : listOf(loadsEach, () => ({ ammo: 'normal', shots: 1, mods })),
  });
  return carWith({ weapons: listOf(guns, gun) });
}

export function withSkills(people: number, skillsEach: number): Design {
  const skills = listOf(skillsEach, () => ({ skill: SKILLS[0], level: 1 }));
  return carWith({
    crew: listOf(people, (index) => ({ id: `c${index + 1}`, role: 'gunner', mount: null, skills, fittings: [] })),
  });
}

export function withLinks(links: number, gunsEach: number): Design {
  const weapons = listOf(gunsEach, (index) => `w${index + 1}`);
  return { ...withGuns(gunsEach), links: listOf(links, () => ({ item: 'link', weapons })) };
}

export function withUnread(pieces: number, length: number): Design {
  return { ...withGuns(1), doubts: listOf(pieces, (index) => ({ text: `${index} `.padEnd(length, 'what ') })) };
}
