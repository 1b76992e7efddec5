import { markdownOf } from '@/lib/server/duel/log';
import { currentScene, readerOf } from '@/lib/server/duel/scene';
import { parseQuery, QUERIES } from '@/lib/server/duel/schemas';
import { apiRoute } from '@/lib/server/http/route';

const headers = { 'Content-Type': 'text/markdown; charset=utf-8', 'X-Robots-Tag': 'noindex' };

export const { GET, POST, PUT, PATCH, DELETE, OPTIONS } = apiRoute<{ id: string }>({
  async GET(request, { id }) {
    const { turn } = parseQuery(QUERIES.markdown, request);
    const scene = await currentScene(id);
    // No key is needed, but one that is sent must be right.
    readerOf(scene, request.headers);
    return new Response(await markdownOf(scene, turn), { headers });
  },
});
