import { describe, expect, it } from 'vitest';
import { newUnit } from './create';
import { defaultDesign } from './default';
import { setPlant } from './edits';
import { parseDesign } from './parse';
import { addAnother, addCustomPart, addShell, coverableIds, usualPlating } from './part-edits';
import { leadUnit } from './queries';

describe('part edits', () => {
  it('count a second plain accessory, and put one with a side on a free side', () => {
    const unit = newUnit('van');
    for (const id of ['fake-passenger', 'fake-passenger', 'bumper-spikes', 'bumper-spikes']) addAnother(unit, id);
    expect(unit.fittings).toMatchObject([{ item: 'fake-passenger', count: 2 }, { side: 'front' }, { side: 'back' }]);
  });

  it.each([
    ['heavy-trike', 'back'],
    ['reversed-heavy-trike', 'front'],
    ['van', 'front'],
  ])('start the retractable guards of a %s at the %s', (body, side) => {
    const unit = newUnit(body);
    addAnother(unit, 'retractable-wheelguards');
    expect(unit.fittings).toMatchObject([{ side }]);
  });

  it('start a guard in the vehicle’s own armor', () => {
    const unit = newUnit('van');
    expect(usualPlating(unit)).toEqual({ points: 10, material: 'plastic' });
    unit.armor.points.front.metal = 5;
    expect(usualPlating(unit)).toEqual({ points: 2, material: 'metal' });
  });

  it('let a shell cover the plant, tank, crew and weapons', () => {
    const design = defaultDesign();
    expect(coverableIds(leadUnit(design))).toEqual(['plant', 'c1', 'w1']);
    setPlant(design, leadUnit(design), '200-cid-engine');
    expect(coverableIds(leadUnit(design))).toContain('tank');
  });

  it('give points to component armor, but not to an insulator', () => {
    const unit = leadUnit(defaultDesign());
    addShell(unit, 'component-armor', 'c1');
    addShell(unit, 'fire-retardant-insulator', 'plant');
    expect(unit.shells).toMatchObject([
      { covers: ['c1'], points: 10 },
      { covers: ['plant'], points: 0 },
    ]);
  });

  it('add well-formed custom parts with ids of their own', () => {
    const design = defaultDesign();
    addCustomPart(design, leadUnit(design));
    addCustomPart(design, leadUnit(design));
    expect(leadUnit(design).customParts.map(({ id }) => id)).toEqual(['x1', 'x2']);
    expect(parseDesign(design).ok).toBe(true);
  });
});
