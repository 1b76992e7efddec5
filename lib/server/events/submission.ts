/** Turns what a player sent into a row that may be stored, or refuses it. */
import type { PaintId } from '@/lib/design/paint';
import { admissionOf, unexcused, type Admission, type Fault } from '@/lib/events/faults';
import type { Basis, EntryFields } from '@/lib/events/fields';
import { inspect, type Inspection } from '@/lib/events/inspection';
import type { Entry as EntryRow } from '@/lib/generated/sqlite/client';
import type { InputVehicle } from '@/lib/notation/input';
import type { Ruleset } from '@/lib/ruleset/resolve';
import { readOneVehicle } from '@/lib/server/checking';
import { columnsOf } from '@/lib/server/kept-vehicle';
import { Refusal, refuseFields } from '@/lib/server/refusal';
import type { Caller } from '@/lib/server/workers/pool';
import { whyClosed } from './settings';
import type { StoredEvent } from './store';
import { inspectRow } from './stored-entry';

export interface Submission {
  readonly columns: Pick<EntryRow, 'player' | 'playerKey' | 'firepower' | 'design' | 'reading' | 'admission'>;
  readonly paint?: PaintId;
}

async function vehicleIn(
  caller: Caller,
  { text, design, onFoot }: Partial<EntryFields>,
  ruleset: Ruleset,
): Promise<InputVehicle | null> {
  if ([text != null, design != null, onFoot].filter(Boolean).length !== 1) {
    const message = 'Send just one of "text", "design" and "onFoot": true.';
    throw refuseFields('invalid-request', [{ path: ['design'], message }]);
  }
  return onFoot ? null : readOneVehicle(caller, { text, design }, ruleset);
}

class NotLegal extends Refusal {
  readonly report: Inspection['report'];

  constructor(report: Inspection['report'], [first, ...others]: readonly Fault[]) {
    super(
      'not-legal',
      `This entry is refused. ${first?.message}${others.length > 0 ? ` (and ${others.length} more)` : ''}`,
    );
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

function nameColumns(player: string): Pick<EntryRow, 'player' | 'playerKey'> {
  const playerKey = player
    .normalize('NFKC')
    .toLowerCase()
    .replace(/[\s\p{Cf}]/gu, '');
  return { player, playerKey };
}

function vehicleColumns(vehicle: InputVehicle | null): Pick<EntryRow, 'design' | 'reading'> {
  return vehicle ? columnsOf(vehicle) : { design: null, reading: null };
}

/** A new note admits all that is found. Without one, the earlier admission must cover it. */
function admissionFor(
  { report, faults }: Inspection,
  note: EntryFields['note'],
  earlier: Admission | null,
): Admission | null {
  if (note) return admissionOf(note, faults);
  const outstanding = unexcused(faults, earlier?.faults ?? []);
  if (outstanding.length > 0) throw new NotLegal(report, outstanding);
  return faults.length > 0 ? earlier : null;
}

/** A whole entry, which may replace another. */
export async function judge(
  caller: Caller,
  event: StoredEvent,
  fields: EntryFields,
  isReferee: boolean,
  replaced?: EntryRow,
): Promise<Submission> {
  const { player, firepower, note } = fields;
  requireOpen(event, isReferee);
  if (note && !isReferee) throw new Refusal('wrong-key', 'Only the referee can admit an entry with a note.');
  const vehicle = await vehicleIn(caller, fields, event.ruleset);
  const inspection = inspect(vehicle, firepower, event.ruleset);
  const earlier = replaced ? inspectRow(replaced, event.ruleset).admission : null;
  // The note that an entry already has comes back with its other fields, and decides nothing anew.
  const admission =
    admissionFor(inspection, note === earlier?.note ? null : note, earlier) ?? (note ? admissionOf(note, []) : null);
  return {
    columns: {
      ...nameColumns(player),
      firepower,
      ...vehicleColumns(vehicle),
      admission: admission && JSON.stringify(admission),
    },
    paint: vehicle?.design.paint,
  };
}

/** A stat block has no place for these, so correcting a vehicle's stat block leaves them as they were. */
function withUnwritten(vehicle: InputVehicle | null, old: InputVehicle | null): InputVehicle | null {
  if (!vehicle || vehicle.design.name !== old?.design.name) return vehicle;
  const { paint = old.design.paint, notes, designer } = vehicle.design;
  const unwritten = { paint, notes: notes || old.design.notes, designer: designer || old.design.designer };
  return { ...vehicle, design: { ...vehicle.design, ...unwritten } };
}

/** The referee's change to some fields. The others stay exactly as they are stored. */
export async function judgeCorrection(
  caller: Caller,
  { ruleset }: StoredEvent,
  row: EntryRow,
  fields: Partial<EntryFields>,
): Promise<Submission> {
  const { player = row.player, firepower = row.firepower as Basis, text, design, onFoot, note } = fields;
  const before = inspectRow(row, ruleset);
  const isNew = text != null || design != null || onFoot === true;
  const sent = isNew ? await vehicleIn(caller, fields, ruleset) : before.vehicle;
  const vehicle = text == null ? sent : withUnwritten(sent, before.vehicle);
  const earlier = note === null ? null : before.admission;
  const needsJudging = isNew || firepower !== row.firepower || note;
  const admission = needsJudging ? admissionFor(inspect(vehicle, firepower, ruleset), note, earlier) : earlier;
  const kept = isNew ? vehicleColumns(vehicle) : { design: row.design, reading: row.reading };
  return {
    columns: { ...nameColumns(player), firepower, ...kept, admission: admission && JSON.stringify(admission) },
    paint: isNew ? vehicle?.design.paint : undefined,
  };
}
