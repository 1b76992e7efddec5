import { baseUrl, requireBearerKey } from '@/lib/server/http/caller';
import { apiRoute } from '@/lib/server/http/route';
import { countWrite } from '@/lib/server/http/write-limit';
import { listingOf } from '@/lib/server/library/publishing';
import { currentReport, deleteSheet, requireSheet, textOf } from '@/lib/server/sheets';
import { relativesOf, summarize } from '@/lib/server/versions';

export const { GET, POST, PUT, PATCH, DELETE, OPTIONS } = apiRoute<{ id: string }>({
  async GET(request, { id }) {
    const sheet = await requireSheet(id);
    const { rules, division, asShared, createdAt } = sheet;
    const [report, text] = [await currentReport(request, sheet), await textOf(request, sheet)];
    const related = (await relativesOf(request, sheet)).map((relative) =>
      summarize(relative, baseUrl(request.headers)),
    );
    return Response.json({
      id,
      rules,
      division,
      report,
      text,
      asShared,
      createdAt,
      related,
      listing: await listingOf(id),
    });
  },

  async DELETE(request, { id }) {
    await countWrite(request.headers);
    await deleteSheet(id, requireBearerKey(request.headers));
    return new Response(null, { status: 204 });
  },
});
