import { sources } from '@/lib/rules/sources';
import type { Topic } from '../types';

/** Readings that change a figure, and so belong to no rule. */
export const figureReadings: readonly Topic[] = [
  {
    id: 'disputed-figures',
    title: 'Disputed figures',
    source: sources.ours,
    text: 'For a few items the fan sources print different figures and nothing settles it. The equipment tables show both.',
    readings: [
      'A design uses the figures in our tables unless it opts for Combat Garage’s, which its stat block then says. A pasted stat block is read with Combat Garage’s when those give its printed totals.',
    ],
  },
  {
    id: 'windshell-figures',
    title: 'What a windshell gives',
    source: sources.ours,
    text: 'One fan source gives a windshell more speed; a cycle published by the AADA is listed without it.',
    readings: ['A windshell adds 10% to top speed, and 1 HC from 60 mph.'],
  },
  {
    id: 'sloped-ramplate',
    title: 'A ramplate on sloped armor',
    source: sources.ours,
    text: 'A ramplate is priced from the front armor, and sloping makes armor 10% dearer. The fan sources differ on whether the ramplate pays that too.',
    readings: ['It does.'],
  },
  {
    id: 'live-sheet',
    title: 'Playing from the sheet',
    source: sources.ours,
    text: 'The live sheet has to settle some points of play that the sources leave open.',
    readings: [
      'Only the worst firing penalty applies. Under Advanced Maneuvering it covers the rest of its phase and five more.',
      'Crash results, a skid’s costs and the HC lost with a tire apply at once.',
      'A T-stop is D1 for each full 10 mph.',
      'A hub is rolled for like a wheelguard, and after it. Component armor is hit just before what it covers.',
      'A gas tank is in the cargo location, and losing it is losing power.',
      'Reflective armor halves the whole of a laser hit that meets it.',
      'On a long body a hit stays in the half that it enters. A bed is a target of its own.',
      'An airdam has one count of 30 points, for rough ground and for hits on metal front armor.',
      'Each unit of a rig or an outfit burns by itself. Fire takes nothing from metal or fireproof armor or from fireproof tires, and an explosion stops the vehicle.',
    ],
  },
  {
    id: 'shots-and-rams',
    title: 'Shots and rams',
    source: sources.ours,
    text: 'The live sheet, the odds and the arena share one set of combat rules, which settles these points. Later equipment has only the effects that the equipment tables give it.',
    readings: [
      'Where the table of movement subtracts the firer’s speed and the firer is the faster, the target counts as too slow to matter.',
      'Trucks, buses and trailers are as hard to hit as cars. Off-road counts as bad road. The ground, like a building, earns nothing more for standing still.',
      'A wounded firer is at -2. A single-weapon computer that is set to no weapon helps whichever is fired.',
      'A linked weapon that is not aimed gets no skill, and hits only if it points at the target. A magazine switch chooses among a weapon’s loads.',
      'A variable-fire rocket pod fires one rocket a shot. A laser whose drain no source gives drains nothing.',
      'Dice that strip metal strip only the first metal that they meet. A hit gives its fire modifier if it harms anything that can burn.',
      'Every tire is within the inch of mines that a vehicle sets off, and their damage is one hazard. A mine with one figure does it to tires and underbody alike.',
      'A ramplate’s halving rounds down, and a safety seat’s rounds up. A carbon-aluminum frame doubles the collision damage taken, as AVRO’s ruling on jumps implies.',
      'An obstacle that breaks has a damage modifier of 1. A sideswipe is D1 for each 10 mph or part of it. Concussion, an optional rule, is left out.',
      'A vault goes over on the tires of one side. Damage in a roll is shared out as in a collision.',
      'A vehicle whose driver is out cannot move under its own power, for scoring a kill.',
    ],
  },
  {
    id: 'repair-bills',
    title: 'Repair bills',
    source: sources.ours,
    text: 'After a duel, each vehicle’s repairs and salvage value are worked out by Classic p. 52, which leaves these points open.',
    readings: [
      'The bill takes the cheaper way: armor is patched or wholly replaced, and a part is repaired or replaced. A part that is replaced by its like costs its list price, with nothing for retrofitting.',
      'Laser-reflective armor costs twice as much to repair, and LRFP four times, as p. 48 says. Any other armor uses its cost modifier. Wheelguards, hubs and component armor are repaired as armor.',
      'A computer or extinguisher is lost with the power plant, and a ramplate with the front armor. Other accessories with no damage points add nothing, and nor do lost wheels, tongues and fifth wheels. A weapon’s price includes its extra magazines, and its unfired ammunition survives it.',
      'Ammunition that was fired is taken off the salvage value, along with the repairs.',
      'A vehicle that has exploded, or is still on fire at the end, is a burned wreck. Each unit of a rig or an outfit is valued by itself.',
    ],
  },
  {
    id: 'unverified-effects',
    title: 'Unverified effects',
    source: sources.ours,
    text: 'Some effects are common knowledge among players, yet we found no source for them.',
    readings: ['The equipment tables mark them as unverified, and none of them ever makes a design illegal.'],
  },
];
