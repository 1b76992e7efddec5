import { correctionSchema, replacementSchema } from '@/lib/events/fields';
import { correctEntry, replaceEntry, withdrawEntry } from '@/lib/server/events/entries';
import { requireEntry, requireReferee } from '@/lib/server/events/store';
import { refuseWithReport } from '@/lib/server/events/submission';
import { fullEntry } from '@/lib/server/events/views';
import { readJson } from '@/lib/server/http/body';
import { parseFields } from '@/lib/server/http/fields';
import { apiRoute } from '@/lib/server/http/route';
import { countWrite } from '@/lib/server/http/write-limit';

export const { GET, POST, PUT, PATCH, DELETE, OPTIONS } = apiRoute<{ id: string; entryId: string }>({
  async GET(request, { id, entryId }) {
    const { entry, event } = await requireEntry(id, entryId, request.headers);
    return Response.json(fullEntry(entry, event));
  },

  async PUT(request, { id, entryId }) {
    await countWrite(request.headers);
    const access = await requireEntry(id, entryId, request.headers);
    const { revision, ...fields } = parseFields(replacementSchema, await readJson(request));
    return replaceEntry(request, access, fields, revision).then(
      (entry) => Response.json(fullEntry(entry, access.event)),
      refuseWithReport,
    );
  },

  async PATCH(request, { id, entryId }) {
    await countWrite(request.headers);
    await requireReferee(id, request.headers);
    const access = await requireEntry(id, entryId, request.headers);
    const { revision, ...fields } = parseFields(correctionSchema, await readJson(request));
    return correctEntry(request, access, fields, revision).then(
      (entry) => Response.json(fullEntry(entry, access.event)),
      refuseWithReport,
    );
  },

  async DELETE(request, { id, entryId }) {
    await countWrite(request.headers);
    await withdrawEntry(await requireEntry(id, entryId, request.headers));
    return new Response(null, { status: 204 });
  },
});
