import { eventChangeSchema } from '@/lib/events/fields';
import { changeEvent } from '@/lib/server/events/settings';
import { requireEvent, requireReferee, sentRefereeKey } from '@/lib/server/events/store';
import { publicView, refereeView, tagOf } from '@/lib/server/events/views';
import { readJson } from '@/lib/server/http/body';
import { baseUrl } from '@/lib/server/http/caller';
import { parseFields } from '@/lib/server/http/fields';
import { apiRoute } from '@/lib/server/http/route';
import { countWrite } from '@/lib/server/http/write-limit';

export const { GET, POST, PUT, PATCH, DELETE, OPTIONS } = apiRoute<{ id: string }>({
  async GET(request, { id }) {
    const event = await requireEvent(id);
    const isReferee = sentRefereeKey(event, request.headers);
    const headers = { ETag: tagOf(event, isReferee), 'X-Robots-Tag': 'noindex' };
    // A proxy that compresses the answer marks its tag as weak.
    if (request.headers.get('If-None-Match')?.endsWith(headers.ETag))
      return new Response(null, { status: 304, headers });
    const view = isReferee ? refereeView : publicView;
    return Response.json(await view(event, baseUrl(request.headers)), { headers });
  },

  async PATCH(request, { id }) {
    await countWrite(request.headers);
    const event = await requireReferee(id, request.headers);
    await changeEvent(event, parseFields(eventChangeSchema, await readJson(request)));
    return Response.json(await refereeView(await requireEvent(id), baseUrl(request.headers)));
  },
});
