import { sheetsResponse } from '@/lib/server/events/exports';
import { requireReferee } from '@/lib/server/events/store';
import { apiRoute } from '@/lib/server/http/route';
import { optionsInQuery } from '@/lib/server/pdf';
import { printOptionsSchema } from '@/lib/sheet/options';

export const { GET, POST, PUT, PATCH, DELETE, OPTIONS } = apiRoute<{ id: string }>({
  async GET(request, { id }) {
    const event = await requireReferee(id, request.headers);
    return sheetsResponse(request, event, optionsInQuery(request, printOptionsSchema));
  },
});
