import type { ReactNode } from 'react';
import { CopyButton } from '@/app/_components/ui/copy-button';

export function StatBlock({ text, markdown }: { text: string; markdown?: string }): ReactNode {
  return (
    <div className="space-y-3">
      <p
        data-stat-block
        className="bg-sunken rounded-sm p-3 text-sm leading-relaxed wrap-anywhere whitespace-pre-wrap normal-nums print:p-0"
      >
        {text}
      </p>
      <div className="flex flex-wrap gap-2">
        <CopyButton text={text} size="sm">
          Copy stat block
        </CopyButton>
        {markdown && (
          <CopyButton text={markdown} size="sm">
            Copy as Markdown
          </CopyButton>
        )}
      </div>
    </div>
  );
}
