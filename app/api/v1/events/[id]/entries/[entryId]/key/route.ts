import { issueKey } from '@/lib/server/events/entries';
import { requireEntry, requireReferee } from '@/lib/server/events/store';
import { apiRoute } from '@/lib/server/http/route';
import { countWrite } from '@/lib/server/http/write-limit';

export const { GET, POST, PUT, PATCH, DELETE, OPTIONS } = apiRoute<{ id: string; entryId: string }>({
  async POST(request, { id, entryId }) {
    await countWrite(request.headers);
    await requireReferee(id, request.headers);
    const entryKey = await issueKey(await requireEntry(id, entryId, request.headers));
    return Response.json({ entryKey }, { status: 201 });
  },
});
