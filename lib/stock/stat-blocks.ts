export interface StockEntry {
  readonly division: number;
  /** The format or books that it is built for, if not the AVRO duel. */
  readonly format?: string;
  /** How to drive it. */
  readonly advice: string;
  readonly text: string;
}

export const STOCK: readonly StockEntry[] = [
  {
    division: 5,
    advice: 'Use HC 4 to stay behind slower cars, and hold the rockets for short range.',
    text: 'Gnat -- Subcompact, hvy. chassis, hvy. suspension, small power plant, 4 PR tires, driver w/body armor, RL front. Armor: F15, R12, L12, B12, T3, U4.',
  },
  {
    division: 5,
    advice: 'Line up, ram at speed, and leave spikes for anyone who follows you out.',
    text: 'Doorstop -- Subcompact, x-hvy. chassis, hvy. suspension, medium power plant, 4 HD tires, driver, SD back, ramplate. Armor: F44, R19, L19, B20, T4, U7.',
  },
  {
    division: 5,
    advice: 'A cycle has no side armor: attack head on, set them alight, and never cross in front of a gun.',
    text: 'Paper Round -- Heavy cycle, hvy. suspension, medium cycle power plant, 2 HD tires, cyclist w/body armor and SWC, RL front w/10 shots incendiary. Armor: F14, B6.',
  },
  {
    division: 5,
    advice: 'Make quick passes, then turn away behind your own smoke.',
    text: 'Kestrel -- Light trike, std. chassis, hvy. suspension, large cycle power plant, 3 HD tires, cyclist, RL front, SS back. Armor: F19, R15, L15, B13, T3, U3.',
  },
  {
    division: 5,
    advice: 'The cheapest honest gun car. Make all ten shots count, and keep clear of ramplates.',
    text: 'Short Change -- Compact, std. chassis, hvy. suspension, medium power plant, 4 HD tires, driver, RR front. Armor: F17, R13, L13, B11, T0, U3.',
  },
  {
    division: 10,
    advice: 'A plain brawler. Close to point-blank, where the big gun hardly misses.',
    text: 'Ledger -- Compact, x-hvy. chassis, hvy. suspension, medium power plant, 4 PR tires, driver w/SWC, ATG front, SD back. Armor: F46, R37, L37, B37, T9, U13.',
  },
  {
    division: 10,
    advice: 'Machine guns barely scratch it. Hunt light cars, and stay away from burst weapons.',
    text: 'Tin Roof -- Compact, x-hvy. chassis, hvy. suspension, large power plant, 4 PR tires, driver w/SWC, RR front. Metal armor: F13, R12, L12, B12, T0, U2.',
  },
  {
    division: 10,
    advice: 'Gather speed out of reach, then take them in the side. A miss costs little: come round again.',
    text: 'Bailiff -- Mid-sized, x-hvy. chassis, hvy. suspension, large power plant, 4 PR tires, driver w/body armor, SD back, ramplate. Armor: F68, R35, L35, B31, T4, U8.',
  },
  {
    division: 10,
    advice: 'Circle at 40 mph, where you are hard to hit, and keep the turret on one side of them.',
    text: 'Lazy Susan -- Mid-sized, hvy. chassis, hvy. suspension, medium power plant, 4 PR tires, driver w/SWC and body armor, RR in 2-space turret w/10 shots HEAT. Armor: F27, R25, L25, B25, T15, U6.',
  },
  {
    division: 15,
    advice: 'Both side guns reach the front arc, so every pass ends in a broadside.',
    text: 'Crossfire -- Heavy trike, x-hvy. chassis, hvy. suspension, super trike power plant, 3 solid tires, cyclist w/body armor, RR left w/10 shots HEAT, RR right w/10 shots HEAT, smart link (both RRs), targeting computer, fire extinguisher. Armor: F55, R41, L41, B33, T6, U6.',
  },
  {
    division: 10,
    advice: 'Rockets on the way in, and flame as you pass. Keep the sidecar between you and the guns.',
    text: 'Plus One -- Heavy cycle, hvy. suspension, super cycle power plant, 2 PR tires, cyclist w/body armor and HRSWC, RL front w/10 shots incendiary. Armor: F19, B12.\nHeavy sidecar, imp. suspension, 1 PR tire, LFT right. Armor: F6, R8, L0, B1, T0, U0.',
  },
  {
    division: 15,
    advice: 'Drive a wide circle, mine the inside of it, and let the gunner work.',
    text: 'Night Bus -- Van, hvy. chassis, hvy. suspension, super power plant, 4 PR tires, driver, gunner w/SWC, RL in 2-space turret w/10 shots incendiary, MD back. Armor: F26, R25, L25, B25, T13, U6.',
  },
  {
    division: 15,
    advice: 'A good first car: joust with the rockets, and burn whoever gets on your tail.',
    text: 'Arbiter -- Mid-sized, x-hvy. chassis, hvy. suspension, large power plant, 4 solid tires, driver w/SWC, 2 linked RLs front, FOJ back. Armor: F66, R52, L52, B52, T13, U19, 2 10-pt. wheelguards back, 2 10-pt. wheel hubs front.',
  },
  {
    division: 15,
    advice: 'The gas engine pulls hard out of corners. Choose the range, and keep clear of fire.',
    text: 'Dry County -- Compact, x-hvy. chassis, hvy. suspension, 200 cid engine, 5-gal. duelling tank, 4 PR tires, driver w/SWC, RR front w/10 shots HEAT, fire extinguisher. Armor: F75, R59, L59, B59, T14, U22.',
  },
  {
    division: 15,
    advice: 'Pass close alongside and set them alight. Metal and fireproof armor call for the rockets.',
    text: 'Kettle -- Sedan, x-hvy. chassis, hvy. suspension, large power plant, 4 PR tires, driver w/SWC, FT left, FT right, RL front, fire extinguisher. FP armor: F41, R43, L43, B30, T5, U7.',
  },
  {
    division: 20,
    advice: 'Out-turn the cars, and bring both Vulcans to bear on one side of them.',
    text: 'Tuning Fork -- Reversed extra-heavy trike, std. chassis, hvy. suspension, super trike power plant, 3 solid tires, driver w/TC, VMG left w/20 shots incendiary, VMG right w/20 shots incendiary, smart link (both VMGs). Armor: F41, R31, L31, B27, T6, U6.',
  },
  {
    division: 20,
    advice: 'The car is the gun. Fire on the straights, since each shot is a D2 hazard.',
    text: 'Long Division -- Mid-sized, x-hvy. chassis, hvy. suspension, large power plant, 4 solid tires, driver w/SWC, spinal-mounted BC front w/10 shots HEAT, fire extinguisher. FP armor: F49, R31, L31, B25, T3, U5, 2 10-pt. wheel hubs front.',
  },
  {
    division: 20,
    advice: 'Never stop turning. The turret keeps firing while you show a fresh side.',
    text: 'Weathervane -- Sedan, x-hvy. chassis, hvy. suspension, super power plant, 4 PR radial tires, driver w/HRSWC, VMG in 2-space turret w/20 shots high-density, SD back w/10 shots explosive. Armor: F46, R45, L45, B46, T34, U17.',
  },
  {
    division: 20,
    advice: 'Leave the road, where other cars lose 3 HC and you gain 1.',
    text: 'Gravel Rash -- Station wagon, x-hvy. chassis, off-road suspension, super power plant, 4 solid off-road tires, driver w/SWC, VMG in 2-space turret w/20 shots incendiary, brushcutter. Armor: F43, R38, L38, B38, T20, U12.',
  },
  {
    division: 20,
    advice: 'Soften them with the gun on the way in, and finish with the plate.',
    text: 'Anvil -- Mid-sized, x-hvy. chassis, hvy. suspension, super power plant, 4 solid tires, driver w/HRSWC and safety seat, ATG front w/10 shots APFSDS, ramplate. Armor: F68, R36, L36, B32, T4, U9, 2 10-pt. wheel hubs front.',
  },
  {
    division: 25,
    advice: 'Stay above 60 mph, where it has HC 6 and every maneuver is D1 easier.',
    text: 'Downforce -- Compact, x-hvy. chassis, heavy airfoil suspension, large power plant w/PC and SC, 4 solid radial tires, driver w/HRSWC, VMG front w/20 shots high-density, spoiler, airdam. FP armor: F46, R36, L36, B36, T9, U13.',
  },
  {
    division: 25,
    format: 'avro-race',
    advice: 'Built for AVRO races. Take the lead early, and defend it with smoke.',
    text: 'Pole Sitter -- Sprint, std. chassis, racing suspension, 200 cid engine w/tubular headers and blueprinting, 5-gal. racing tank, 4 PR racing slick tires, driver w/SWC, MG front, SS back, spoiler, airdam. Armor: F29, R27, L27, B35, T6, U6, 4 10-pt. wheel hubs.',
  },
  {
    division: 25,
    advice: 'It never runs out of ammunition. Keep your distance, and outlast them.',
    text: 'Daylight -- Sedan, x-hvy. chassis, hvy. suspension, super power plant, 4 solid tires, driver w/HRSWC, laser in 2-space turret, OJ back, fire extinguisher. LR armor: F39, R38, L38, B38, T29, U14.',
  },
  {
    division: 25,
    advice: 'Light guns bounce off it. Stand and trade shots, and avoid collisions, which halve the metal.',
    text: 'Boiler Plate -- Luxury, x-hvy. chassis, hvy. suspension, sport power plant, 4 solid tires, driver w/HRSWC, BC front w/10 shots HEAT, fire extinguisher. Metal armor: F14, R11, L11, B10, T0, U1, 2 2-pt. wheelguards back, 2 2-pt. wheel hubs front, 10-pt. CA on driver.',
  },
  {
    division: 25,
    advice: 'Wait for point-blank range and fire all three. Leave a mine as you pass.',
    text: 'Closing Time -- Luxury, x-hvy. chassis, hvy. suspension, super power plant, 4 solid tires, driver w/HRSWC, 3 linked RLs front w/10 shots armor-piercing each, SMD back, fire extinguisher. Armor: F53, R43, L43, B40, T9, U11, 2 10-pt. wheelguards back, 2 10-pt. wheel hubs front.',
  },
  {
    division: 25,
    advice: 'Bring both launchers to bear through the front arc, start a fire, and leave before they answer.',
    text: 'Stereo -- Reversed extra-heavy trike, std. chassis, hvy. suspension, super trike power plant, 3 solid radial tires, driver w/HRTC, RL left w/10 shots incendiary, RL right w/10 shots incendiary, smart link (both RLs), active suspension. Armor: F44, R32, L32, B29, T8, U6, 2 10-pt. wheel hubs front.',
  },
  {
    division: 30,
    advice: 'Six dice a turn, forward only. Go straight at the most dangerous car.',
    text: 'Final Notice -- Luxury, x-hvy. chassis, hvy. suspension, super power plant, 4 solid tires, driver w/HRSWC, 2 linked ACs front. Armor: F61, R39, L39, B40, T9, U9, 2 10-pt. wheel hubs front.',
  },
  {
    division: 30,
    advice: 'Armored inside as well as out. It can afford to trade shots.',
    text: 'Belt and Braces -- Luxury, x-hvy. chassis, hvy. suspension, sport power plant, 4 solid tires, driver w/HRSWC, BC front w/extra magazine and 20 shots HEAT, SD back w/10 shots explosive, fire extinguisher. Armor: F68, R45, L45, B37, T4, U8, 2 10-pt. wheelguards back, 2 10-pt. wheel hubs front, 10-pt. CA on driver, 10-pt. CA on plant.',
  },
  {
    division: 30,
    advice: 'Keep moving and keep firing: the laser does not run dry. Smoke blinds it, so go round any cloud.',
    text: 'Lighthouse -- Luxury, x-hvy. chassis, hvy. suspension, super power plant, 4 solid tires, driver w/HRSWC, pulse laser in 2-space turret, fire extinguisher. Armor: F49, R45, L45, B45, T27, U11, 2 10-pt. wheelguards back, 2 10-pt. wheel hubs front.',
  },
  {
    division: 30,
    advice: 'Take a head-on gladly. The Vulcan is for those who will not give you one.',
    text: 'Wrecking Ball -- Luxury, x-hvy. chassis, hvy. suspension, sport power plant w/PC and SC, 4 solid tires, driver w/HRSWC and safety seat, VMG front w/20 shots high-density, ramplate, roll cage. Armor: F73, R38, L38, B33, T4, U9, 2 10-pt. wheelguards back, 2 10-pt. wheel hubs front.',
  },
  {
    division: 30,
    advice: 'Two crew fire twice a turn. Let the gunner work the turret while the driver jousts or lays mines.',
    text: 'Rearguard -- Luxury, x-hvy. chassis, hvy. suspension, super power plant, 4 solid tires, driver w/HRTC, gunner w/HRSWC, VMG in 2-space turret w/20 shots high-density, RR front w/10 shots HEAT, MD back. Armor: F36, R33, L33, B33, T20, U8, 2 10-pt. wheelguards back, 2 10-pt. wheel hubs front.',
  },
  {
    division: 40,
    format: 'pyramid,avro',
    advice: 'A courier’s outfit. The turret covers the road ahead, and the trailer discourages pursuit.',
    text: "Tail Gunner -- Pickup, hvy. chassis, hvy. suspension, sport power plant w/PC and SC, 4 solid tires, driver w/HRSWC, VMG in 2-space turret, standard hitch. Armor: F40, R35, L35, B20, T25, U15.\nTowing 6' van trailer, hvy. chassis, 2 solid tires, 2 linked RLs back, MD left. Armor: F10, R25, L25, B40, T10, U10.",
  },
  {
    division: 80,
    format: 'pyramid,avro',
    advice: 'Keep the speed steady and the wheel straight. The gunners do the fighting.',
    text: "Last Stop -- 30' bus, x-hvy. chassis, medium truck power plant, 10 solid tires, driver, 2 gunners w/targeting computer, 6 passengers, AC in 3-space turret top front, RR in 2-space turret top back, MG left front, MG right front, MD back, fire extinguisher. Armor: F55, RF45, RB45, LF45, LB45, B50, TF30, TB30, UF15, UB15, 6 10-pt. wheelguards.",
  },
  {
    division: 150,
    format: 'pyramid,avro',
    advice: 'Nothing stops it but a bend. Brake early, and let the ramplate clear the road.',
    text: "Bill of Lading -- Sleeper longnose tractor, x-hvy. chassis, regular truck power plant, 10 solid tires, driver w/targeting computer, gunner w/HRTC, AC in 3-space turret, 2 linked RRs front, ramplate, improved fire extinguisher, 10-pt. fifth wheel armor. Armor: F70, R50, L50, B25, T35, U20, 6 10-pt. wheelguards.\nTowing 40' van semi-trailer, 8 solid tires, gunner w/targeting computer, 2 linked RLs in 4-space turret top back, VMG left front, VMG right front, MD back, quick-release kingpin. Armor: F20, RF35, RB35, LF35, LB35, B50, TF20, TB30, UF10, UB10, 4 10-pt. wheelguards.",
  },
];
