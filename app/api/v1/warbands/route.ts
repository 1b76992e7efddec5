import { warbandSchema, withCleanNames } from '@/lib/games/furious-geoff/warband';
import { readJson } from '@/lib/server/http/body';
import { baseUrl } from '@/lib/server/http/caller';
import { parseFields } from '@/lib/server/http/fields';
import { apiRoute } from '@/lib/server/http/route';
import { countWrite } from '@/lib/server/http/write-limit';
import { createWarband, warbandUrl } from '@/lib/server/warbands';

export const { GET, POST, PUT, PATCH, DELETE, OPTIONS } = apiRoute({
  async POST(request) {
    await countWrite(request.headers);
    const base = baseUrl(request.headers);
    const warband = withCleanNames(parseFields(warbandSchema, await readJson(request)));
    const { id, deleteKey } = await createWarband(warband, request.headers);
    return Response.json({ id, url: warbandUrl(base, id), deleteKey }, { status: 201 });
  },
});
