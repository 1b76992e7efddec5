import { useEffect, useState, type ReactNode } from 'react';
import { OnPaper, PrintOnly } from '@/app/_components/print/pages';
import { PAPERS } from '@/lib/sheet/page/page';

async function fetchPages(address: string): Promise<string[]> {
  const response = await fetch(address);
  if (!response.ok) return [];
  const file = new DOMParser().parseFromString(await response.text(), 'image/svg+xml');
  return [...file.querySelectorAll('svg svg')].map((page) => page.outerHTML);
}

/**
 * What the browser's own Print gives. A script fetches every page, and until it has them the page prints as it reads.
 * Without JavaScript, the HTML refers to the first.
 */
export function PrintedSheet({ id }: { id: string }): ReactNode {
  const address = `/v/${id}/record.svg`;
  const [pages, setPages] = useState<string[]>();
  useEffect(() => void fetchPages(address).then(setPages, () => setPages([])), [address]);
  if (pages) return pages.length > 0 && <PrintOnly pages={pages} />;
  return (
    <noscript>
      <OnPaper>
        <svg viewBox={`0 0 ${PAPERS.letter.width} ${PAPERS.letter.height}`} className="font-display font-semibold">
          <use href={`${address}#first`} />
        </svg>
      </OnPaper>
    </noscript>
  );
}
