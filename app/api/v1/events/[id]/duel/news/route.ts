import { newsFor } from '@/lib/server/duel/news';
import { parseQuery, QUERIES } from '@/lib/server/duel/schemas';
import { apiRoute } from '@/lib/server/http/route';

export const { GET, POST, PUT, PATCH, DELETE, OPTIONS } = apiRoute<{ id: string }>({
  async GET(request, { id }) {
    const news = await newsFor(request, id, parseQuery(QUERIES.news, request));
    return news ? Response.json(news) : new Response(null, { status: 204 });
  },
});
