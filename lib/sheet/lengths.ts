import type { Body } from '@/lib/catalog';

/** The length in a body's name, as in "40' Van". The source gives no others. */
export function statedFeet({ name }: Body): number | null {
  const feet = /^(\d+)'/.exec(name)?.[1];
  return feet ? Number(feet) : null;
}

/** A heavy body's length in feet. Where its name has none, this is our reading. */
export function feetOf(body: Body): number {
  const bonnet = body.shape === 'longnose' ? 5 : 0;
  const readings: Partial<Record<Body['family'], number>> = {
    'ten-wheeler': 10 + bonnet,
    tractor: 15 + bonnet,
    bus: 20,
  };
  return statedFeet(body) ?? readings[body.family] ?? 5;
}
