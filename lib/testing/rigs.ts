export const TRACTOR_AND_TRAILER =
  'Hauler -- Standard cabover tractor, regular truck power plant, 10 solid tires, driver, MG front. ' +
  'Armor: F20, R20, L20, B20, T10, U10.\n' +
  "Towing 40' van semi-trailer, 8 solid tires, gunner, RL back, standard kingpin. " +
  'Armor: F20, RF20, RB20, LF20, LB20, B20, TF10, TB10, UF10, UB10.';

export const CYCLE_AND_SIDECAR =
  'Outrider -- Heavy cycle, heavy suspension, super cycle power plant, 2 HD tires, cyclist. Armor: F6, B6.\n' +
  'Heavy sidecar, HD tire, MG front. Armor: F9, R9, L1, B3, T0, U1.';
