import { eraseGarage, garageVersion, loadGarage, saveGarage } from '@/lib/server/garages';
import { readBody } from '@/lib/server/http/body';
import { baseUrl, clientAddress, requireBearerKey } from '@/lib/server/http/caller';
import { parseFields } from '@/lib/server/http/fields';
import { parseJson } from '@/lib/server/http/json';
import { apiRoute } from '@/lib/server/http/route';
import { countAgainst } from '@/lib/server/http/write-limit';
import { GARAGE_SCHEMAS } from '@/lib/server/openapi/garage-schemas';

/** Room for the largest garage in base64. */
const LARGEST_BODY_MB = 2;

/** Browsers save by themselves, which must not use up the writes that a club needs for its entries and scores. */
const countWrite = (headers: Headers): Promise<void> => countAgainst(`garages ${clientAddress(headers)}`, 1);

const pageFor = (headers: Headers): string => `${baseUrl(headers)}/garage`;
const tagOf = (version: string): string => `"${version}"`;

export const { GET, POST, PUT, PATCH, DELETE, OPTIONS } = apiRoute<{ id: string }>({
  async GET({ headers }, { id }) {
    const tag = tagOf(await garageVersion(id, requireBearerKey(headers)));
    if (headers.get('If-None-Match')?.includes(tag)) return new Response(null, { status: 304, headers: { ETag: tag } });
    const garage = await loadGarage(id);
    return Response.json({ ...garage, page: pageFor(headers) }, { headers: { ETag: tagOf(garage.version) } });
  },

  async PUT(request, { id }) {
    await countWrite(request.headers);
    const [key, page] = [requireBearerKey(request.headers), pageFor(request.headers)];
    const body = parseJson(new TextDecoder().decode(await readBody(request, LARGEST_BODY_MB)));
    const { sealed, replaces } = parseFields(GARAGE_SCHEMAS.GarageWrite, body);
    return Response.json({ version: await saveGarage(id, key, sealed, replaces), page });
  },

  async DELETE({ headers }, { id }) {
    await countWrite(headers);
    await eraseGarage(id, requireBearerKey(headers));
    return new Response(null, { status: 204 });
  },
});
