/** Turns what a player sent into a row that may be stored, or refuses it. */
import type { EntryFields } from '@/lib/events/fields';
import { inspect, type Inspection } from '@/lib/events/inspection';
import type { Entry as EntryRow } from '@/lib/generated/sqlite/client';
import type { Vehicle } from '@/lib/notation/input';
import type { Ruleset } from '@/lib/ruleset/resolve';
import { requestedVehicle } from '@/lib/server/check-request';
import { columnsOf } from '@/lib/server/kept-vehicle';
import { Refusal, refuseFields } from '@/lib/server/refusal';
import { whyClosed } from './settings';
import type { StoredEvent } from './store';

export type Submission = Pick<EntryRow, 'player' | 'playerKey' | 'firepower' | 'design' | 'reading' | 'admission'>;

/** A note excuses only the findings that the referee had seen. */
export interface Admission {
  readonly note: string;
  readonly excused: readonly string[];
}

function vehicleIn({ text, design, onFoot }: EntryFields, ruleset: Ruleset): Vehicle | null {
  if ([text != null, design != null, onFoot].filter(Boolean).length !== 1) {
    const message = 'Send just one of "text", "design" and "onFoot": true.';
    throw refuseFields('invalid-request', [{ path: ['design'], message }]);
  }
  return onFoot ? null : requestedVehicle({ text, design }, ruleset);
}

class NotLegal extends Refusal {
  readonly report: Inspection['report'];

  constructor({ report, objections: [first, ...others] }: Inspection) {
    super('not-legal', `This entry is refused. ${first}${others.length > 0 ? ` (and ${others.length} more)` : ''}`);
    this.report = report;
  }
}

/** Answers a refused entry with its report beside the error. Any other failure goes on its way. */
export function refuseWithReport(error: unknown): Response {
  if (!(error instanceof NotLegal)) throw error;
  const { code, message, status, report } = error;
  return Response.json({ error: { code, message }, report }, { status });
}

/** The referee is not bound by the deadline. */
export function requireOpen({ settings }: StoredEvent, isReferee: boolean): void {
  const why = isReferee ? null : whyClosed(settings);
  if (why) throw new Refusal('entries-closed', `${why} Only the referee can add or change an entry now.`);
}

export function judge(event: StoredEvent, fields: EntryFields, isReferee: boolean): Submission {
  const { player, firepower, note } = fields;
  requireOpen(event, isReferee);
  if (note && !isReferee) throw new Refusal('wrong-key', 'Only the referee can admit an entry with a note.');
  const vehicle = vehicleIn(fields, event.ruleset);
  const inspection = inspect(vehicle, firepower, event.ruleset);
  if (inspection.objections.length > 0 && !note) throw new NotLegal(inspection);
  return {
    player,
    playerKey: player
      .normalize('NFKC')
      .toLowerCase()
      .replace(/[\s\p{Cf}]/gu, ''),
    firepower,
    ...(vehicle ? columnsOf(vehicle) : { design: null, reading: null }),
    admission: note ? JSON.stringify({ note, excused: inspection.objections } satisfies Admission) : null,
  };
}
