import { readText } from '@/lib/server/http/body';
import { requireBearerKey } from '@/lib/server/http/caller';
import { parseFields } from '@/lib/server/http/fields';
import { parseJson } from '@/lib/server/http/json';
import { apiRoute } from '@/lib/server/http/route';
import { countWrite } from '@/lib/server/http/write-limit';
import { publish, standingOf, withdraw } from '@/lib/server/library/publishing';
import { publicationSchema } from '@/lib/server/library/schemas';

export const { GET, POST, PUT, PATCH, DELETE, OPTIONS } = apiRoute<{ sheetId: string }>({
  async GET(request, { sheetId }) {
    return Response.json(await standingOf(request, sheetId, requireBearerKey(request.headers)));
  },

  async PUT(request, { sheetId }) {
    await countWrite(request.headers);
    const key = requireBearerKey(request.headers);
    const text = await readText(request);
    await publish(request, sheetId, key, parseFields(publicationSchema, text.trim() ? parseJson(text) : {}));
    return new Response(null, { status: 204 });
  },

  async DELETE(request, { sheetId }) {
    await countWrite(request.headers);
    await withdraw(sheetId, requireBearerKey(request.headers));
    return new Response(null, { status: 204 });
  },
});
