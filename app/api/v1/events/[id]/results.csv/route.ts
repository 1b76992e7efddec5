import { resultsCsv } from '@/lib/events/csv';
import { csvResponse } from '@/lib/server/events/exports';
import { requireReferee } from '@/lib/server/events/store';
import { refereeView } from '@/lib/server/events/views';
import { apiRoute } from '@/lib/server/http/route';

export const { GET, POST, PUT, PATCH, DELETE, OPTIONS } = apiRoute<{ id: string }>({
  async GET(request, { id }) {
    const { scoreboard } = await refereeView(await requireReferee(id, request.headers));
    return csvResponse(resultsCsv(scoreboard), 'results.csv');
  },
});
