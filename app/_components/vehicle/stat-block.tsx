import type { ReactNode } from 'react';
import { CopyButton } from '@/app/_components/ui/copy-button';

export function StatBlock({ text }: { text: string }): ReactNode {
  return (
    <div className="space-y-3">
      <p
        data-stat-block
        className="bg-sunken rounded-sm p-3 text-sm leading-relaxed wrap-anywhere whitespace-pre-wrap normal-nums print:p-0"
      >
        {text}
      </p>
      <CopyButton text={text} size="sm">
        Copy stat block
      </CopyButton>
    </div>
  );
}
