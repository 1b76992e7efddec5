import type { Path, Unit } from '@/lib/design/schema';

export interface Part {
  /** Unique in its vehicle, and unchanged when other parts come, go or move. Damage is recorded against it. */
  readonly key: string;
  readonly name: string;
  readonly path: Path;
  readonly dp: number;
}

/** A unit and its place in the design. */
export interface Site {
  readonly unit: Unit;
  readonly index: number;
}

export function partOf({ index }: Site, key: string, name: string, at: Path, dp = 0): Part {
  return { key: `${index}/${key}`, name, path: ['units', index, ...at], dp };
}
