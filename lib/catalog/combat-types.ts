/** What parts do in a fight. Combat asks for these fields, and never for an id. */

/** The classes of vehicle in the table of targets (Classic p. 27). */
export type VehicleTarget =
  'car' | 'small-car' | 'cycle' | 'light-trike' | 'medium-trike' | 'heavy-trike' | 'extra-heavy-trike';

export type CounterKind = 'mines' | 'spikes' | 'debris' | 'oil' | 'flaming-oil' | 'ice' | 'smoke' | 'paint';

export interface WeaponEffects {
  /** In inches, where it has a limit. */
  readonly range?: number;
  /** The to-hit modifier for firing straight at a target, for a weapon that is made to lay counters. */
  readonly directFire?: number;
  /** The counter that it drops, in inches. Absent where no source says what that does. */
  readonly leaves?: { readonly kind: CounterKind; readonly width: number; readonly length: number };
}

export interface AccessoryEffects {
  /** A link that aims identical weapons together wherever they are. */
  readonly aimsAcrossPlaces?: true;
  /** An aiming aid that works on after the plant is destroyed. */
  readonly outlastsPlant?: true;
  /** A laser fires through smoke and paint, at less damage. */
  readonly piercesSmoke?: true;
  readonly powerUnits?: number;
  readonly shedsPaint?: true;
  /** It doubles the damage given at the front, and halves that taken. */
  readonly ramplate?: true;
  /** Dice added to the damage given in a collision on its side. */
  readonly ramDice?: number;
  /** It multiplies the damage taken in a collision. */
  readonly collisionFactor?: number;
  /** The inside takes nothing in a roll, and half in a collision. */
  readonly shieldsInterior?: true;
  /** Its occupant takes half in collisions and rolls. */
  readonly cushions?: true;
  /** Body armor that protects in collisions and rolls too. */
  readonly worksInCrashes?: true;
  readonly fireproof?: true;
  readonly reflexPenalty?: number;
  /** A lost wheel is a hazard and not a loss of all control, and costs less HC. */
  readonly steadiesBlowouts?: true;
  readonly antilock?: true;
  /** Taken off the difficulty of the road's hazards. */
  readonly easesHazards?: number;
  /** It counts as a cycle's airdam for as long as it has points. */
  readonly windshell?: true;
}
