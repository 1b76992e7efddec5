import { announce } from '@/lib/server/duel/watch';
import { finishEvent } from '@/lib/server/events/finish';
import { requireReferee } from '@/lib/server/events/store';
import { apiRoute } from '@/lib/server/http/route';
import { countWrite } from '@/lib/server/http/write-limit';

export const { GET, POST, PUT, PATCH, DELETE, OPTIONS } = apiRoute<{ id: string }>({
  async POST({ headers }, { id }) {
    await countWrite(headers);
    const finishedAt = await finishEvent(await requireReferee(id, headers));
    announce(id);
    return Response.json({ finishedAt });
  },
});
