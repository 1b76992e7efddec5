/** A corner of the right half: its share of the greatest width and of the length, a shift backward, and its radius. */
export type Station = readonly [across: number, along: number, shift: number, radius: number];

export interface Outline {
  readonly stations: readonly Station[];
  /** The least size. */
  readonly width: number;
  readonly length: number;
  /** The room left clear at each end, and along each side. */
  readonly nose: number;
  readonly tail: number;
  readonly margin: number;
  /** How far the paired wheels are from each end. */
  readonly overhang: readonly [front: number, back: number];
  /** How far those wheels are sunk into the body. Below zero, they stand clear on struts. */
  readonly tuck: number;
  readonly cabin: 'closed' | 'cab' | 'cockpit' | 'saddle' | 'none';
  readonly hold?: 'boot' | 'estate' | 'bed' | 'box' | 'deck';
  readonly roof?: 'ribs' | 'tank' | 'hopper' | 'coach' | 'frame';
  /** Its plant and tank go one behind the other. */
  readonly narrowNose?: true;
}
