import { checkOneVehicle } from '@/lib/server/checking';
import { apiRoute } from '@/lib/server/http/route';
import { optionsInQuery, pdfResponse } from '@/lib/server/pdf';
import { printOptionsSchema } from '@/lib/sheet/options';

export const { GET, POST, PUT, PATCH, DELETE, OPTIONS } = apiRoute({
  async POST(request) {
    const { report, ruleset } = await checkOneVehicle(request);
    const options = optionsInQuery(request, printOptionsSchema);
    return pdfResponse(request, { report, ruleset }, options);
  },
});
