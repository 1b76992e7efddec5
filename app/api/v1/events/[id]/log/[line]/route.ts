import { undoSchema } from '@/lib/events/fields';
import { setUndone } from '@/lib/server/events/log';
import { requireReferee } from '@/lib/server/events/store';
import { readJson } from '@/lib/server/http/body';
import { parseFields } from '@/lib/server/http/fields';
import { apiRoute } from '@/lib/server/http/route';
import { countWrite } from '@/lib/server/http/write-limit';

export const { GET, POST, PUT, PATCH, DELETE, OPTIONS } = apiRoute<{ id: string; line: string }>({
  async PATCH(request, { id, line }) {
    await countWrite(request.headers);
    const event = await requireReferee(id, request.headers);
    await setUndone(event, line, parseFields(undoSchema, await readJson(request)).undone);
    return new Response(null, { status: 204 });
  },
});
