import { duelStartSchema } from '@/lib/events/duel/api';
import { parseQuery, QUERIES } from '@/lib/server/duel/schemas';
import { discardDuel, startDuel } from '@/lib/server/duel/start';
import { currentDuel } from '@/lib/server/duel/view';
import { requireReferee } from '@/lib/server/events/store';
import { readText } from '@/lib/server/http/body';
import { parseFields } from '@/lib/server/http/fields';
import { parseJson } from '@/lib/server/http/json';
import { apiRoute } from '@/lib/server/http/route';
import { countWrite } from '@/lib/server/http/write-limit';

export const { GET, POST, PUT, PATCH, DELETE, OPTIONS } = apiRoute<{ id: string }>({
  async GET({ headers }, { id }) {
    return Response.json(await currentDuel(id, headers), { headers: { 'X-Robots-Tag': 'noindex' } });
  },

  async POST(request, { id }) {
    await countWrite(request.headers);
    const event = await requireReferee(id, request.headers);
    await startDuel(event, parseFields(duelStartSchema, parseJson((await readText(request)).trim() || '{}')));
    return Response.json(await currentDuel(id, request.headers), { status: 201 });
  },

  async DELETE(request, { id }) {
    await countWrite(request.headers);
    await discardDuel(await requireReferee(id, request.headers), parseQuery(QUERIES.discard, request).number);
    return new Response(null, { status: 204 });
  },
});
