import type { Report } from '@/lib/report/report';
import type { Ruleset } from '@/lib/ruleset/resolve';

/** A checked vehicle, and whatever else goes on its record sheet. */
export interface Sheet {
  readonly report: Report;
  readonly ruleset: Ruleset;
  /** Printed as a QR code. */
  readonly url?: string;
  /** Without one, the sheet has a line to write on. */
  readonly player?: string;
  readonly refereeNote?: string;
}
