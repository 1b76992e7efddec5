import { sources } from '@/lib/rules/sources';
import type { Prose, Topic } from '../types';

function ruling(id: string, title: string, prose: Prose): Topic {
  return { id, title, source: sources.avro(title), ...prose };
}

export const playRulings: readonly Topic[] = [
  ruling('prone-pedestrians', 'Driving Over Prone Pedestrians', {
    text: 'A person lying in the road counts as an obstacle, both for the hazard and for tire damage. For the victim AVRO suggests the damage of a sideswipe, without insisting on it.',
  }),
  ruling('roof-riders', 'Throwing Pedestrians off Car Roofs', {
    text: 'Anyone on the roof rolls two dice to hold on at each hazard of D2 or more and each maneuver of D3 or more. They need 3 or better, plus the modifiers below.\n\nAt 50 mph, one-handed, on a sloped car whose top is breached, a D3 maneuver asks for 3 + 5 + 3 + 1 - 3 + 0 = 9.',
    table: {
      caption: 'Holding on',
      headings: ['Circumstance', 'Roll needed'],
      rows: [
        ['Each 10 mph', '+1'],
        ['The maneuver or hazard', 'Its D, less 3'],
        ['Sloped armor; streamlining', '+1 each'],
        ['Foam, oil or ice on the roof', '+1, +2 or +4'],
        ['Holding with one hand', '+3'],
        ['Top armor damaged, or breached', '-1, or -3'],
        ['Extra handholds', '-1 to -4'],
      ],
    },
  }),
  ruling('ramming-rotors', 'Ramming Fans or Rotors', {
    text: 'Work out the ram as usual from speed and weight. All of it goes to the fan or rotor, and any beyond its damage points is wasted. The rammer takes back five times the damage, counting no more than the fan or rotor had points to absorb.',
  }),
  ruling('locks-and-doors', 'Locks & Doors on Vehicles', {
    text: 'The doors stay locked as long as somebody inside is conscious. If the vehicle is empty, or everyone in it has passed out, they are unlocked. Nothing can keep an empty vehicle locked.',
  }),
  ruling('oil-droppers-and-fire', 'Oil Droppers & Fire', {
    text: 'AVRO’s index lists this ruling, but our copy of the page has no text for it. We do not know what it said, and Scrutineer does nothing about it.',
  }),
];

export const arenaRulings: readonly Topic[] = [
  ruling('firepower-kills', 'Firepower Kills', {
    text: 'Before the event each player stakes their firepower points on either their weapons or their mobility. Staked on mobility, they go with the mobility points to whoever stops the vehicle.\n\nStaked on weapons, they are won once those weapons can no longer trouble anyone, being destroyed or unable to fire. Only a weapon that can kill qualifies: spikes do, smoke does not. A vehicle that shoots its last round switches to mobility, and if it has been stopped already, the player who stopped it collects.\n\nPeople on foot are worth no firepower points. The exception is someone who entered without a vehicle, and is scored by being killed or made to surrender.',
    readings: ['An entrant on foot is worth as much as a vehicle, and may take over a wreck.'],
  }),
  ruling('maneuver-kills', 'Maneuver Kills', {
    text: 'A vehicle is killed for mobility when it can no longer drive itself, or is held fast for the rest of the duel. Rocket boosters do not count as driving. A wrecked engine or tank will do it, as will wheels lost at two corners. A breached tank that runs dry is credited to whoever holed it first.\n\nNobody scores when a player wrecks their own vehicle, unless an opponent can show that they caused it, say with the oil or the threatened ram that put it on its roof.',
  }),
  ruling('exiting-arenas', 'Exiting Arenas', {
    text: 'A player who climbs out of their vehicle is both its killer and its victim, and the points cancel.\n\nA vehicle that drives out of the arena is killed by the arena, and its player loses the firepower and mobility points still on it. The referee may give them to an opponent who plainly drove it out, but should need a great deal of convincing.',
  }),
  ruling('stealing-kills', 'Stealing Kill Points', {
    text: 'A player who has lost their vehicle and has not surrendered can take over another that was killed. That takes a second each to open the door, get in and shut it, and two more if a body must be dragged out.\n\nWhatever still works is stolen from the player who scored that vehicle: its firepower points if it can shoot, and its mobility points if it can drive. The points scored for the thief’s own vehicle stand.',
    readings: ['What a thief recovers can be won again, and the thief is the one who loses it.'],
  }),
  ruling('surrenders', 'Surrenders', {
    text: 'A player may surrender only after their vehicle has been killed. The crew leave the game, so they cannot take over another vehicle, and no points change hands.',
    readings: [
      'A vehicle counts as killed, for surrendering and for taking over, once both its mobility and its firepower are.',
    ],
  }),
  ruling('pitstops', 'Pitstops', {
    text: 'A vehicle must be stopped, and wholly inside the pit. Its fires go out at once, and it gathers no fire modifiers or burn duration while it stays. It can still be shot at, and weapons may be dropped there.\n\nA tire takes three seconds: one each to pull the old, mount the new and fasten it. A destroyed wheel takes no tire, and a shot during the change hits the new tire. Leave with one unfastened, and roll a die at every maneuver or hazard: it comes off on less than the D, or 5 times in 6 on a pivot.\n\nFuel starts to flow after a full second at rest, at 2 gallons a phase, into a tank that has a damage point left. The vehicle can pull away at any time, and must wait another second to start again.',
  }),
];
