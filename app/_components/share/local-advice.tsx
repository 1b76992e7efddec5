import type { ReactNode } from 'react';
import { Notice } from '@/app/_components/ui/notice';
import type { SharedLink } from '@/app/_storage/links';
import type { Reach } from '@/lib/sheet/reach';

const WHO = {
  computer: 'This link opens only on this computer.',
  network: 'This link opens only on devices on your network.',
} as const;

export function LocalAdvice({
  reach,
  link: { kind, url },
}: {
  reach: Exclude<Reach, 'anyone'>;
  link: SharedLink;
}): ReactNode {
  return (
    <Notice tone="warning">
      <p>
        <strong className="font-semibold">{WHO[reach]}</strong> To reach anyone else,{' '}
        {kind ? (
          'print the roster.'
        ) : (
          <>
            send the picture or the stat block below, or{' '}
            <a href={`${url}/sheet.pdf`} target="_blank" rel="noreferrer" className="link">
              the PDF
            </a>
            .
          </>
        )}
      </p>
      <details className="mt-1">
        <summary className="font-medium">If you run this copy of Scrutineer</summary>
        <ul className="mt-1 list-disc space-y-1 pl-5">
          <li>
            For phones at the table, run <code>scrutineer serve --host 0.0.0.0</code> and share again.
          </li>
          <li>
            For anyone, run it on a server and set <code>PUBLIC_URL</code> to that server’s address. The steps are in{' '}
            <code>docs/hosting.md</code>.
          </li>
        </ul>
      </details>
    </Notice>
  );
}
