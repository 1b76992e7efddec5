import { ImageResponse } from 'next/og.js';
import { createElement } from 'react';
import { pageMarkup } from '@/lib/sheet/page/markup';
import type { RecordSheet } from '@/lib/sheet/pages';
import { asOutlines } from '@/lib/sheet/pdf/outlines';
import { PREVIEW_SIZE, previewPage } from '@/lib/sheet/preview';

/** Next would fetch a font for any letter that it lacks, so it is given outlines and never sees text. */
export function previewPicture(sheet: RecordSheet): Promise<ArrayBuffer> {
  const svg = pageMarkup(previewPage(sheet), asOutlines);
  const src = `data:image/svg+xml;base64,${Buffer.from(svg).toString('base64')}`;
  return new ImageResponse(createElement('img', { src, ...PREVIEW_SIZE }), PREVIEW_SIZE).arrayBuffer();
}
