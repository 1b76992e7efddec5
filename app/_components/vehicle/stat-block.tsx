import type { ReactNode } from 'react';
import { CopyButton } from '@/app/_components/ui/copy-button';

interface StatBlockProps {
  text: string;
  markdown?: string;
  /** Further buttons. */
  children?: ReactNode;
}

export function StatBlock({ text, markdown, children }: StatBlockProps): ReactNode {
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
        {children}
      </div>
    </div>
  );
}
