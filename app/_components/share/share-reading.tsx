'use client';

import { useMemo, type ReactNode } from 'react';
import type { InputVehicle } from '@/lib/notation/input';
import { sheetToBe } from '@/lib/notation/own-part';
import { evaluate } from '@/lib/report/evaluate';
import type { Ruleset } from '@/lib/ruleset/resolve';
import { ShareDialog } from './share-dialog';

interface ShareReadingProps {
  vehicle: InputVehicle;
  /** The vehicle that it is an option of, or else itself. */
  base: InputVehicle;
  ruleset: Ruleset;
  onClose: () => void;
}

/** Share, for a vehicle read from text. Every form that it offers is made from the vehicle's own part of that text. */
export function ShareReading({ vehicle, base, ruleset, onClose }: ShareReadingProps): ReactNode {
  const shared = useMemo(() => {
    const reading = sheetToBe(vehicle, ruleset, base);
    return { evaluation: evaluate(reading.own.design, ruleset), reading };
  }, [vehicle, base, ruleset]);
  return <ShareDialog {...shared} designId={null} onClose={onClose} />;
}
