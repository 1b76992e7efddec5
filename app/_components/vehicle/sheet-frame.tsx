/** Where a sheet's parts go. It imports no rules, since a shared page sends it to the browser. */
import type { ReactNode } from 'react';
import { ButtonLink } from '@/app/_components/ui/button';
import { CopyButton } from '@/app/_components/ui/copy-button';
import { Panel } from '@/app/_components/ui/panel';
import { StatBlock } from './stat-block';

export interface FrameFacts {
  /** It tows something, so that its diagram is longer than a screen. */
  tall: boolean;
  statBlock: string;
  markdown: string;
}

interface SheetFrameProps extends FrameFacts, Record<'diagram' | 'figures' | 'details', ReactNode> {
  foot?: ReactNode;
  /** Shown above the vehicle. */
  children: ReactNode;
}

export function SheetFrame(props: SheetFrameProps): ReactNode {
  const { tall, statBlock, markdown, diagram, figures, details, foot, children } = props;
  return (
    <article className="mx-auto max-w-6xl space-y-5 px-4 py-6 sm:px-6 sm:py-8 print:px-0 print:py-2">
      {children}
      <div className="grid grid-cols-1 items-start gap-5 lg:grid-cols-[5fr_6fr] print:grid-cols-2">
        <div className={`drafting bg-panel rounded-sm border p-3 ${tall ? '' : 'lg:sticky lg:top-4 print:static'}`}>
          {diagram}
        </div>
        <div className="min-w-0 space-y-5">
          {figures}
          <Panel title="Stat block" className="break-inside-avoid">
            <StatBlock text={statBlock} markdown={markdown} />
          </Panel>
          {details}
          {foot}
        </div>
      </div>
    </article>
  );
}

interface SheetActionsProps {
  /** How the builder and the check page find it: what follows `?from=`. */
  from: string;
  url: string;
  /** Further buttons. */
  children: ReactNode;
}

export function SheetActions({ from, url, children }: SheetActionsProps): ReactNode {
  return (
    <div className="flex flex-wrap gap-2 print:hidden">
      <ButtonLink href={`/design?from=${from}`} variant="primary">
        Open a copy in the builder
      </ButtonLink>
      <ButtonLink href={`/check?from=${from}`}>Check under other rules</ButtonLink>
      <CopyButton text={url}>Copy link</CopyButton>
      {children}
    </div>
  );
}

export function LinkPanel({ children }: { children: ReactNode }): ReactNode {
  return (
    <Panel title="Link to this sheet" className="break-inside-avoid">
      {children}
    </Panel>
  );
}
