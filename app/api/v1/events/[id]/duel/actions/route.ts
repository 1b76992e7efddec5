import { actionRequestSchema } from '@/lib/events/duel/api';
import { takeAction } from '@/lib/server/duel/actions';
import { currentScene, readerOf, requireDuel } from '@/lib/server/duel/scene';
import { countDuelWrite } from '@/lib/server/duel/write-limit';
import { readJson } from '@/lib/server/http/body';
import { requireBearerKey } from '@/lib/server/http/caller';
import { parseFields } from '@/lib/server/http/fields';
import { apiRoute } from '@/lib/server/http/route';

export const { GET, POST, PUT, PATCH, DELETE, OPTIONS } = apiRoute<{ id: string }>({
  async POST(request, { id }) {
    const { headers } = request;
    requireBearerKey(headers);
    const scene = await currentScene(id);
    const reader = readerOf(scene, headers);
    await countDuelWrite(headers, requireDuel(scene), reader);
    const asked = parseFields(actionRequestSchema, await readJson(request));
    return Response.json(await takeAction({ scene, reader, headers }, asked));
  },
});
