import type { Vehicle } from '@/lib/notation/input';

/** A vehicle as it passes between threads. Its marks are a function, which only the pages need. */
export interface PackedVehicle extends Omit<Vehicle, 'marks' | 'variants'> {
  readonly variants: readonly PackedVehicle[];
}

export function packed({ marks, variants, ...rest }: Vehicle): PackedVehicle {
  return { ...rest, variants: variants.map(packed) };
}

export function unpacked({ variants, ...rest }: PackedVehicle): Vehicle {
  return { ...rest, variants: variants.map(unpacked), marks: () => [] };
}
