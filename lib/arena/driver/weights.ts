/** What the duellist weighs each thing by, against a point of damage dealt to fresh armor. Tuned by duels. */
export const WEIGHTS = {
  /** Fire that it may take. */
  caution: 0.5,
  leadingCaution: 2,
  /** A target outside the arc of its own guns, and of the other's. */
  ownOffArc: 0.6,
  theirOffArc: 0.6,
  /** A ram's damage, the share that it takes itself, and what would wreck it. Any collision also costs speed. */
  ram: 0.7,
  dread: 1.3,
  ruin: 1.5,
  bump: 2,
  pursuit: 3,
  wall: 32,
  crash: 1.8,
  /** Each point of handling spent. */
  handling: 0.12,
  /** The most that chance adds to a move. */
  whim: 0.5,
  /** A point of damage to a tire, and the highest roll at which it tries for one. */
  tire: 2,
  tireRoll: 6,
  /** The least chance worth a shot. */
  thrift: 0.3,
  /** In phases. */
  lookahead: 3,
  /** Turns at close quarters with no shot, before it breaks off. */
  circling: 3,
  /** How many times harder it must hit than it is hit, and how near in inches, to stand and slug. */
  slugging: 1.15,
  slugRange: 6,
  /** With nothing to fire, and less front armor than this, it keeps away. */
  spent: 6,
  fightingSpeed: 25,
  broadsideSpeed: 40,
  closingSpeed: 50,
  rammingSpeed: 50,
};
