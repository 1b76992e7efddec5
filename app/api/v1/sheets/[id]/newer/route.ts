import { readJson } from '@/lib/server/http/body';
import { requireBearerKey } from '@/lib/server/http/caller';
import { parseFields } from '@/lib/server/http/fields';
import { apiRoute } from '@/lib/server/http/route';
import { countWrite } from '@/lib/server/http/write-limit';
import { newerVersionSchema } from '@/lib/server/version-fields';
import { pointAtNewer, stopPointing } from '@/lib/server/versions';

export const { GET, POST, PUT, PATCH, DELETE, OPTIONS } = apiRoute<{ id: string }>({
  async PUT(request, { id }) {
    await countWrite(request.headers);
    const key = requireBearerKey(request.headers);
    await pointAtNewer(id, key, parseFields(newerVersionSchema, await readJson(request)));
    return new Response(null, { status: 204 });
  },

  async DELETE(request, { id }) {
    await countWrite(request.headers);
    await stopPointing(id, requireBearerKey(request.headers));
    return new Response(null, { status: 204 });
  },
});
