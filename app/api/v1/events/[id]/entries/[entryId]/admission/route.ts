import { admissionSchema } from '@/lib/events/fields';
import { admitEntry } from '@/lib/server/events/entries';
import { requireEntry, requireReferee } from '@/lib/server/events/store';
import { fullEntry } from '@/lib/server/events/views';
import { readJson } from '@/lib/server/http/body';
import { parseFields } from '@/lib/server/http/fields';
import { apiRoute } from '@/lib/server/http/route';
import { countWrite } from '@/lib/server/http/write-limit';

export const { GET, POST, PUT, PATCH, DELETE, OPTIONS } = apiRoute<{ id: string; entryId: string }>({
  async PUT(request, { id, entryId }) {
    await countWrite(request.headers);
    await requireReferee(id, request.headers);
    const access = await requireEntry(id, entryId, request.headers);
    const { note, revision } = parseFields(admissionSchema, await readJson(request));
    return Response.json(fullEntry(await admitEntry(access, note, revision), access.event));
  },
});
