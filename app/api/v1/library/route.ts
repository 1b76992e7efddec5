import { apiRoute } from '@/lib/server/http/route';
import { searchLibrary } from '@/lib/server/library/search';

export const { GET, POST, PUT, PATCH, DELETE, OPTIONS } = apiRoute({
  async GET(request) {
    return Response.json(await searchLibrary(request, new URL(request.url).searchParams));
  },
});
