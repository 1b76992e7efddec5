import { checkDatabase } from '@/lib/server/database/access';
import { apiRoute } from '@/lib/server/http/route';

export const { GET, POST, PUT, PATCH, DELETE, OPTIONS } = apiRoute({
  async GET() {
    await checkDatabase();
    return Response.json({ status: 'ok', database: 'ok' });
  },
});
