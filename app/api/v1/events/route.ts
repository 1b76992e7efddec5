import { newEventSchema } from '@/lib/events/fields';
import { createEvent } from '@/lib/server/events/settings';
import { eventUrl } from '@/lib/server/events/store';
import { readJson } from '@/lib/server/http/body';
import { baseUrl } from '@/lib/server/http/caller';
import { parseFields } from '@/lib/server/http/fields';
import { apiRoute } from '@/lib/server/http/route';
import { countWrite } from '@/lib/server/http/write-limit';

export const { GET, POST, PUT, PATCH, DELETE, OPTIONS } = apiRoute({
  async POST(request) {
    await countWrite(request.headers);
    const base = baseUrl(request.headers);
    const { id, refereeKey } = await createEvent(parseFields(newEventSchema, await readJson(request)));
    const url = eventUrl(base, id);
    return Response.json({ id, url, refereeKey, refereeUrl: `${url}/referee#${refereeKey}` }, { status: 201 });
  },
});
