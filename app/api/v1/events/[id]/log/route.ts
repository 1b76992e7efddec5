import { logLineSchema } from '@/lib/events/fields';
import { addLine } from '@/lib/server/events/log';
import { requireReferee } from '@/lib/server/events/store';
import { readJson } from '@/lib/server/http/body';
import { parseFields } from '@/lib/server/http/fields';
import { apiRoute } from '@/lib/server/http/route';
import { countWrite } from '@/lib/server/http/write-limit';

export const { GET, POST, PUT, PATCH, DELETE, OPTIONS } = apiRoute<{ id: string }>({
  async POST(request, { id }) {
    await countWrite(request.headers);
    const event = await requireReferee(id, request.headers);
    const { happening, revision } = parseFields(logLineSchema, await readJson(request));
    return Response.json({ number: await addLine(event, happening, revision) }, { status: 201 });
  },
});
