import { useMemo, useState } from 'react';
import type { LiveSheet, Situation } from '@/lib/combat/state';
import { vehicleOf } from '@/lib/combat/vehicle';
import type { Design } from '@/lib/design/schema';
import type { SeatView, SharedDuel } from '@/lib/events/duel/api';
import { resolveRuleset } from '@/lib/ruleset/resolve';
import type { DuelProps, Sender } from '../_client/use-duel';

/** A seat whose sheet this reader may see. */
export type OpenSeat = SeatView & { readonly sheet: LiveSheet; readonly design: Design };

export interface SeatProps extends DuelProps {
  readonly seat: OpenSeat;
  readonly sender: Sender;
}

export function openSeat({ vehicles }: SharedDuel, entry: string | undefined): OpenSeat | undefined {
  return vehicles.find((seat): seat is OpenSeat => seat.entry === entry && !!seat.sheet && !!seat.design);
}

/** All news comes as new objects. This keeps the old one for as long as it reads the same. */
export function useSteady<Value>(value: Value): Value {
  const text = JSON.stringify(value);
  const [kept, setKept] = useState({ text, value });
  if (kept.text === text) return kept.value;
  setKept({ text, value });
  return value;
}

export function useSituation({ rules, division }: SharedDuel, seat: OpenSeat): Situation {
  const design = useSteady(seat.design);
  const vehicle = useMemo(() => vehicleOf(design, resolveRuleset({ rules, division })), [design, rules, division]);
  return { vehicle, sheet: seat.sheet };
}
