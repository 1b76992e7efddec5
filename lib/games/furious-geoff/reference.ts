import type { RuleId } from './rules';

export const CREDIT =
  'Furious Geoff is by Alex, and its dice cup is Dan’s idea. These are the rules of their first two games, in our words. This aid is unofficial.';

export const REFERENCE: Readonly<Record<RuleId, { text: string; reading?: string }>> = {
  'vehicle-types': {
    text: 'Types 1 and 2 carry only handguns, and types 3 and 5 a fixed weapon. Type 4 has a fixed weapon or a crew. The model decides whether it fires 45° ahead or all round. A vehicle is the size of its base, 5 by 2.5 cm.',
    reading: 'each of a truck’s crew fires one handgun. The limits of 20 vehicles and 10 crew are ours.',
  },
  'war-chief': {
    text: 'Every warband has exactly one. The chief’s vehicle always saves on 8 or more against shooting.',
  },
  deployment: {
    text: 'Roll off: the winner picks either the order or a table edge. Take turns to place vehicles, war chiefs first. Each goes within 2 movement units of its own edge and, unless it is a bike or trike, within 3 of its chief.',
  },
  'turn-sequence': { text: 'Move and ram, then spend war chief tokens, then shoot. There is no turn limit.' },
  'dice-cup': {
    text: 'Each warband puts in a die of its own colour for each vehicle. Draw one at a time: its owner moves any vehicle, and leaves the die behind it showing 1 for their first, 2 for their second, and so on. Whoever was drawn first shoots first. Players then alternate, each in the order of their own dice.',
    reading:
      'the dice need at least as many sides as the warband has vehicles, as the examples show. With three or more players, shooting goes round in the order in which each was first drawn.',
  },
  stress: {
    text: 'A stressful maneuver, or being rammed, gives a vehicle its one stress marker. It then cannot shoot, take an evade marker or make a stressful maneuver. An unstressful maneuver or a token removes it. A vehicle that only pivots is stationary; its base must still cover some of its old ground, and no other base or terrain.',
    reading:
      'we lack the maneuver tables, so the player says which moves are stressful. Standing still is not. The authors dropped stress in their second game, so it can be switched off.',
  },
  tokens: {
    text: 'The chief has three a turn, or more by agreement in a big game. Two at most go on the chief, and one at most on a friend, who must be within 3 movement units once all have moved. Each removes stress or places a marker.',
    reading: 'the limit of one is for each friend. A destroyed chief has no tokens.',
  },
  markers: {
    text: 'Focus makes its holder’s shots 1 easier. Evade makes shots at its holder 1 harder. A save marker saves on 8 or more against every hit of one attack. All three go at the end of the shooting phase, used or not.',
    reading:
      'evade works against every attack that turn. A save is rolled once for each hit, even with two sources, and an attack that misses does not spend the marker.',
  },
  shooting: {
    text: 'Roll a D10 for each shot, and hit on 5 or more. It is 1 easier for each of: focus, a stationary shooter, a stationary target, range band 1 and a type 5 target. It is 1 harder for each of: evade, range band 3 and a speedster. A bike or trike is 2 harder.',
    reading: '“+5” and “+8” mean 5 or more and 8 or more.',
  },
  structure: { text: 'Each point of damage removes a structure point. A vehicle with none left is out of the game.' },
  ramming: {
    text: 'A moving vehicle, other than a bike or trike, may ram an opponent. Each rolls a D10, and does damage on 7 or more. It is 1 easier for the rammer and 1 harder for the target, and 1 easier or harder for each type that a vehicle is above or below the other. The larger does the difference in types as damage; an equal or smaller one does 1. Nothing saves against a ram.',
  },
  objectives: {
    text: 'Passengers can search a building within 1 movement unit. It takes a whole turn, and finds the objective without a roll.',
    reading: 'the vehicle stands still and does not shoot, and must last until the end of the turn.',
  },
};
