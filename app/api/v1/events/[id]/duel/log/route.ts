import { logSince } from '@/lib/server/duel/log';
import { currentScene, readerOf, requireDuel } from '@/lib/server/duel/scene';
import { parseQuery, QUERIES } from '@/lib/server/duel/schemas';
import { apiRoute } from '@/lib/server/http/route';

export const { GET, POST, PUT, PATCH, DELETE, OPTIONS } = apiRoute<{ id: string }>({
  async GET(request, { id }) {
    const { since = 0 } = parseQuery(QUERIES.log, request);
    const scene = await currentScene(id);
    const reader = readerOf(scene, request.headers);
    return Response.json(await logSince(requireDuel(scene), since, reader));
  },
});
