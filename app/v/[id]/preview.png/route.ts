import { ImageResponse } from 'next/og';
import { createElement } from 'react';
import { resolveRuleset } from '@/lib/ruleset/resolve';
import { apiRoute } from '@/lib/server/http/route';
import { inRenderQueue } from '@/lib/server/rendering';
import { currentReport, requireSheet, type SharedSheet } from '@/lib/server/sheets';
import { pageMarkup } from '@/lib/sheet/page/markup';
import { asOutlines } from '@/lib/sheet/pdf/outlines';
import { PREVIEW_SIZE, previewPage } from '@/lib/sheet/preview';

/** Next would fetch a font for any letter that it lacks, so it is given outlines and never sees text. */
function previewOf(sheet: SharedSheet): Promise<ArrayBuffer> {
  const svg = pageMarkup(previewPage({ report: currentReport(sheet), ruleset: resolveRuleset(sheet) }), asOutlines);
  const src = `data:image/svg+xml;base64,${Buffer.from(svg).toString('base64')}`;
  return new ImageResponse(createElement('img', { src, ...PREVIEW_SIZE }), PREVIEW_SIZE).arrayBuffer();
}

export const { GET, POST, PUT, PATCH, DELETE, OPTIONS } = apiRoute<{ id: string }>({
  async GET(_request, { id }) {
    const sheet = await requireSheet(id);
    const picture = await inRenderQueue(() => previewOf(sheet));
    return new Response(picture, { headers: { 'Content-Type': 'image/png', 'X-Robots-Tag': 'noindex' } });
  },
});
