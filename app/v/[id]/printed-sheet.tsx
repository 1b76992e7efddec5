import type { ReactNode } from 'react';
import { PrintOnly } from '@/app/_components/print/pages';
import { pageMarkup } from '@/lib/sheet/page/markup';
import { sheetPages, type Sheet } from '@/lib/sheet/pages';

const MOST_KEPT = 32;

/** A shared sheet never changes, and a link that is opened once is soon opened again. */
const recent = new Map<string, string[]>();

export function PrintedSheet({ id, ...sheet }: Sheet & { id: string }): ReactNode {
  return <PrintOnly pages={keptPages(id, () => sheetPages(sheet).map((page) => pageMarkup(page)))} />;
}

function keptPages(id: string, draw: () => string[]): string[] {
  const pages = recent.get(id) ?? draw();
  recent.set(id, pages);
  const [oldest = id] = recent.keys();
  if (recent.size > MOST_KEPT) recent.delete(oldest);
  return pages;
}
