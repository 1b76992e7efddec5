import { checkVehicles } from '@/lib/server/check-request';
import { apiRoute } from '@/lib/server/http/route';

export const { GET, POST, PUT, PATCH, DELETE, OPTIONS } = apiRoute({
  async POST(request) {
    return Response.json(await checkVehicles(request));
  },
});
