import { baseUrl } from '@/lib/server/http/caller';
import { apiRoute } from '@/lib/server/http/route';
import { openApiDocument } from '@/lib/server/openapi/document';

export const { GET, POST, PUT, PATCH, DELETE, OPTIONS } = apiRoute({
  async GET(request) {
    return Response.json(openApiDocument(baseUrl(request.headers)));
  },
});
