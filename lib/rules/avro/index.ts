import type { Rule } from '../rule';
import { airdamOffRoad } from './airdam-off-road';
import { leaningOut, radioDetonator, spikedBodyArmor, twoHandWeapons } from './crew-notes';
import { cycleAirdam } from './cycle-airdam';
import { caFrameJumps, destroyingWheels, explosiveSpikes, foam } from './equipment-notes';
import { flamethrowerForward } from './flamethrower-forward';
import { laserGuidance } from './laser-guidance';
import { pedestriansAndMines, rollingOntoMines, shootingMines, tiresAndMines } from './mine-notes';
import { proximityFused } from './proximity-fused';
import { radialHc } from './radial-hc';
import { spinalOneThird } from './spinal-one-third';
import { trikeComputer } from './trike-computer';
import { trikeSmartLink } from './trike-smart-link';
import { windshellSidecar } from './windshell-sidecar';

/** Rulings that confirm what the books say, and so hold with the pack off. */
export const standingAvroRules: readonly Rule[] = [windshellSidecar, cycleAirdam];

export const avroRules: readonly Rule[] = [
  spinalOneThird,
  radialHc,
  trikeSmartLink,
  trikeComputer,
  flamethrowerForward,
  proximityFused,
  airdamOffRoad,
  caFrameJumps,
  laserGuidance,
  explosiveSpikes,
  destroyingWheels,
  foam,
  pedestriansAndMines,
  shootingMines,
  rollingOntoMines,
  tiresAndMines,
  radioDetonator,
  spikedBodyArmor,
  twoHandWeapons,
  leaningOut,
];
