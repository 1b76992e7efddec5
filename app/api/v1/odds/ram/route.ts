import { readText } from '@/lib/server/http/body';
import { apiRoute } from '@/lib/server/http/route';
import { inWorker } from '@/lib/server/workers/pool';

export const { GET, POST, PUT, PATCH, DELETE, OPTIONS } = apiRoute({
  async POST(request) {
    return Response.json(await inWorker(request, 'ramOdds', await readText(request)));
  },
});
