import { requireBearerKey } from '@/lib/server/http/caller';
import { apiRoute } from '@/lib/server/http/route';
import { countWrite } from '@/lib/server/http/write-limit';
import { deleteWarband, requireWarband } from '@/lib/server/warbands';

export const { GET, POST, PUT, PATCH, DELETE, OPTIONS } = apiRoute<{ id: string }>({
  async GET(_, { id }) {
    return Response.json(await requireWarband(id));
  },

  async DELETE(request, { id }) {
    await countWrite(request.headers);
    await deleteWarband(id, requireBearerKey(request.headers));
    return new Response(null, { status: 204 });
  },
});
