import { newEntrySchema } from '@/lib/events/fields';
import { addEntry, entryKeyFor } from '@/lib/server/events/entries';
import { requireEvent, sentRefereeKey } from '@/lib/server/events/store';
import { refuseWithReport } from '@/lib/server/events/submission';
import { fullEntry } from '@/lib/server/events/views';
import { readJson } from '@/lib/server/http/body';
import { parseFields } from '@/lib/server/http/fields';
import { apiRoute } from '@/lib/server/http/route';
import { countWrite } from '@/lib/server/http/write-limit';

export const { GET, POST, PUT, PATCH, DELETE, OPTIONS } = apiRoute<{ id: string }>({
  async POST(request, { id }) {
    await countWrite(request.headers);
    const body = await readJson(request);
    const event = await requireEvent(id);
    const isReferee = sentRefereeKey(event, request.headers);
    const { claim, ...fields } = parseFields(newEntrySchema, body);
    const entryKey = claim?.key ?? entryKeyFor(event, fields, request.headers);
    return addEntry(request, event, fields, { id: claim?.id, key: entryKey }, isReferee).then(
      (entry) => Response.json({ ...fullEntry(entry, event), entryKey }, { status: 201 }),
      refuseWithReport,
    );
  },
});
