import type { ReactNode } from 'react';
import { Button } from '@/app/_components/ui/button';
import { isFragment, linkPath } from '@/lib/design/link';

interface SourceChoiceProps {
  source: string;
  onChoose: (linkToSource: boolean) => void;
}

export function SourceChoice({ source, onChoose }: SourceChoiceProps): ReactNode {
  const href = isFragment(source) ? linkPath(source) : `/v/${encodeURIComponent(source)}`;
  return (
    <section aria-label="Original" className="space-y-3 text-sm">
      <p>
        This design began as a copy of{' '}
        <a href={href} target="_blank" rel="noreferrer" className="link">
          a shared one
        </a>
        . Your sheet can link to that original and list what you changed. Anyone with your link could then{' '}
        <strong className="font-semibold">read the original too</strong>, and any version that it links to. The
        original’s page never shows your copy.
      </p>
      <div className="flex flex-wrap gap-2">
        <Button variant="primary" onClick={() => onChoose(true)}>
          Share, linked to the original
        </Button>
        <Button onClick={() => onChoose(false)}>Share this design alone</Button>
      </div>
    </section>
  );
}
