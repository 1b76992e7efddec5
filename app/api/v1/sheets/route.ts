import { checkOneVehicle } from '@/lib/server/checking';
import { baseUrl } from '@/lib/server/http/caller';
import { apiRoute } from '@/lib/server/http/route';
import { countWrite } from '@/lib/server/http/write-limit';
import { createSheet, sheetUrl } from '@/lib/server/sheets';
import { requireSource } from '@/lib/server/versions';

export const { GET, POST, PUT, PATCH, DELETE, OPTIONS } = apiRoute({
  async POST(request) {
    await countWrite(request.headers);
    const base = baseUrl(request.headers);
    const { ruleset, vehicle, source } = await checkOneVehicle(request);
    if (source !== null) await requireSource(source);
    const { id, deleteKey, report } = await createSheet(request, vehicle, ruleset, source);
    return Response.json({ id, url: sheetUrl(base, id), deleteKey, report }, { status: 201 });
  },
});
