import type { ReactNode } from 'react';
import { PrintOnly } from '@/app/_components/print/pages';
import { pageMarkup } from '@/lib/sheet/page/markup';
import { sheetPages, type RecordSheet } from '@/lib/sheet/pages';

/** What the browser's own Print gives, with or without JavaScript. */
export function PrintedSheet(sheet: RecordSheet): ReactNode {
  return <PrintOnly pages={sheetPages(sheet).map((page) => pageMarkup(page))} />;
}
