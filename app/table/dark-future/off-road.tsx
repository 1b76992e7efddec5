'use client';

import type { ReactNode } from 'react';
import { useInputs } from '@/app/_components/calculators/use-inputs';
import { DEFAULT_DRIVE, driveSchema } from '@/lib/games/dark-future/off-road';
import { Acceleration, Stuck } from './traction';
import { Surfaces, Turn } from './turning';

export function OffRoad(): ReactNode {
  const [drive, enter] = useInputs(driveSchema, DEFAULT_DRIVE, { keepAs: 'dark-future' });
  return (
    <>
      <Turn drive={drive} enter={enter} />
      <Surfaces drive={drive} enter={enter} />
      <Acceleration drive={drive} enter={enter} />
      <Stuck drive={drive} enter={enter} />
    </>
  );
}
