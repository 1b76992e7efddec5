import { undoRequestSchema } from '@/lib/events/duel/api';
import { currentScene, requireDuel } from '@/lib/server/duel/scene';
import { undoAction } from '@/lib/server/duel/undo';
import { currentDuel } from '@/lib/server/duel/view';
import { countDuelWrite } from '@/lib/server/duel/write-limit';
import { requireReferee } from '@/lib/server/events/store';
import { readJson } from '@/lib/server/http/body';
import { parseFields } from '@/lib/server/http/fields';
import { apiRoute } from '@/lib/server/http/route';

export const { GET, POST, PUT, PATCH, DELETE, OPTIONS } = apiRoute<{ id: string }>({
  async POST(request, { id }) {
    await requireReferee(id, request.headers);
    const duel = requireDuel(await currentScene(id));
    await countDuelWrite(request.headers, duel, 'referee');
    await undoAction(duel, parseFields(undoRequestSchema, await readJson(request)).revision);
    return Response.json(await currentDuel(id, request.headers));
  },
});
