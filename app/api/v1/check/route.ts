import { checkVehicles } from '@/lib/server/checking';
import { apiRoute } from '@/lib/server/http/route';

export const { GET, POST, PUT, PATCH, DELETE, OPTIONS } = apiRoute({
  POST: checkVehicles,
});
