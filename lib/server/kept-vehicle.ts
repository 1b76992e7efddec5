/** A vehicle in a sheet's or an entry's row. Its text is never read again, as a better reader would change it. */
import { parseDesign } from '@/lib/design/parse';
import { withoutShelf } from '@/lib/design/queries';
import type { Design } from '@/lib/design/schema';
import type { Remarks } from '@/lib/notation/check-text';
import { remarksOf, vehicleOf, type InputVehicle } from '@/lib/notation/input';
import { withDoubts } from '@/lib/report/doubts';

export interface VehicleColumns {
  readonly design: string;
  /** Null for a vehicle that came as a design. */
  readonly reading: string | null;
}

interface KeptReading extends Partial<Omit<Remarks, 'design'>> {
  readonly text?: string | null;
  /** The text is the vehicle's own lines alone. Entries, and sheets of the first release, have it as it was sent. */
  readonly sifted?: boolean;
  /** In rows of the first release. Later ones have these among the design's doubts. */
  readonly unread?: readonly { text: string; didYouMean?: string }[];
}

export function columnsOf(vehicle: InputVehicle, { sifted }: Pick<KeptReading, 'sifted'> = {}): VehicleColumns {
  const { design, text } = vehicle;
  return {
    design: JSON.stringify(withoutShelf(design)),
    reading: text === null ? null : JSON.stringify({ ...remarksOf(vehicle), text, sifted }),
  };
}

export function isSifted({ reading }: Pick<VehicleColumns, 'reading'>): boolean {
  const { sifted = false }: KeptReading = JSON.parse(reading ?? '{}');
  return sifted;
}

/** Parsing brings a design from an older format up to date. */
function keptDesign(json: unknown): Design {
  const parsed = parseDesign(json);
  if (!parsed.ok) throw new Error(`A stored design cannot be read: ${parsed.message}`);
  return parsed.design;
}

export function vehicleIn({ design, reading }: VehicleColumns): InputVehicle {
  const {
    unread = [],
    variants = [],
    assumptions = [],
    mismatches = [],
    printed = [],
    text = null,
  }: KeptReading = JSON.parse(reading ?? '{}');
  const doubts = {
    unread: unread.map((piece) => piece.text),
    suggestions: unread.flatMap(({ text: piece, didYouMean }) => (didYouMean ? { unread: piece, didYouMean } : [])),
  };
  return {
    ...vehicleOf(withDoubts(keptDesign(JSON.parse(design)), doubts)),
    ...{ assumptions, mismatches, printed, text },
    variants: variants.map((variant) => ({
      ...vehicleOf(keptDesign(variant.design)),
      ...remarksOf(variant),
      variants: [],
    })),
  };
}
