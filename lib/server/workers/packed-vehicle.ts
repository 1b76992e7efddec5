import type { InputVehicle } from '@/lib/notation/input';

/** A vehicle as it passes between threads. Its marks are a function, which only the pages need. */
export interface PackedVehicle extends Omit<InputVehicle, 'marks' | 'variants'> {
  readonly variants: readonly PackedVehicle[];
}

export function packed({ marks, variants, ...rest }: InputVehicle): PackedVehicle {
  return { ...rest, variants: variants.map(packed) };
}

export function unpacked({ variants, ...rest }: PackedVehicle): InputVehicle {
  return { ...rest, variants: variants.map(unpacked), marks: () => [] };
}
