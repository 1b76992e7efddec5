'use client';

import { useMemo, type ReactNode } from 'react';
import { looksLikeJson, type Vehicle } from '@/lib/notation/input';
import { ownPart } from '@/lib/notation/own-part';
import { evaluate } from '@/lib/report/evaluate';
import type { Ruleset } from '@/lib/ruleset/resolve';
import { ShareDialog } from './share-dialog';

interface ShareReadingProps {
  vehicle: Vehicle;
  /** The vehicle that it is an option of, or else itself. */
  base: Vehicle;
  ruleset: Ruleset;
  onClose: () => void;
}

/** Share, for a vehicle read from text. Every form that it offers is made from the vehicle's own part of that text. */
export function ShareReading({ vehicle, base, ruleset, onClose }: ShareReadingProps): ReactNode {
  const shared = useMemo(() => {
    const own = ownPart(vehicle, ruleset, base);
    // The server sifts a stat block as we did, but is not told what an option's vehicle set aside.
    const sent = looksLikeJson(vehicle.text ?? '') ? own.text : vehicle.text;
    return { evaluation: evaluate(own.design, ruleset), reading: { own, sent } };
  }, [vehicle, base, ruleset]);
  return <ShareDialog {...shared} designId={null} onClose={onClose} />;
}
