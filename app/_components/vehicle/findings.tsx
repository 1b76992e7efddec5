import type { ReactNode } from 'react';
import { ToneIcon } from '@/app/_components/ui/tone-icon';
import { addressOf } from '@/app/_offline/edition';
import type { ReportFinding } from '@/lib/report/report';
import { plural } from '@/lib/stats/words';

type Listable = Pick<ReportFinding, 'rule' | 'severity' | 'message' | 'source'>;

interface FindingListProps<Finding> {
  findings: readonly Finding[];
  /** Buttons to go under a finding, such as its fixes. */
  actions?: (finding: Finding) => ReactNode;
  /** Opens the reference in a new tab, for a page with work in progress. */
  newTab?: boolean;
  /** The page that explains these rules, if they are another game's. */
  page?: string;
}

/** A link to an entry of the rule reference. */
export function RuleLink({
  id,
  newTab,
  page = '/rules',
  children,
}: {
  id: string;
  newTab?: boolean;
  page?: string;
  children: ReactNode;
}): ReactNode {
  return (
    <a href={addressOf(`${page}#${id}`)} target={newTab ? '_blank' : undefined} className="link print:no-underline">
      {children}
      {newTab && <span className="sr-only"> (opens in a new tab)</span>}
    </a>
  );
}

function Items<Finding extends Listable>({ findings, actions, ...link }: FindingListProps<Finding>): ReactNode {
  return (
    <ul className="space-y-3">
      {findings.map((finding, index) => (
        <li
          key={`${finding.rule} ${index}`}
          data-rule={finding.rule}
          data-severity={finding.severity}
          className="flex gap-2.5"
        >
          <ToneIcon tone={finding.severity === 'note' ? 'info' : finding.severity} />
          <div className="min-w-0 grow wrap-anywhere">
            <p className={finding.severity === 'error' ? 'font-medium' : undefined}>{finding.message}</p>
            <p className="text-muted relative mt-0.5 text-xs">
              <RuleLink id={finding.rule} {...link}>
                {finding.source}
              </RuleLink>
            </p>
            {actions && <div className="mt-2 flex flex-wrap gap-2 empty:hidden">{actions(finding)}</div>}
          </div>
        </li>
      ))}
    </ul>
  );
}

/** Errors, then warnings. Notes are folded away, so that they never bury an error. */
export function FindingList<Finding extends Listable>({ findings, ...rest }: FindingListProps<Finding>): ReactNode {
  const ofSeverity = (wanted: Listable['severity']): Finding[] =>
    findings.filter(({ severity }) => severity === wanted);
  const faults = [...ofSeverity('error'), ...ofSeverity('warning')];
  const notes = ofSeverity('note');
  return (
    <div className="space-y-3 text-sm normal-nums">
      {faults.length > 0 ? <Items findings={faults} {...rest} /> : <p className="text-muted">No errors or warnings.</p>}
      {notes.length > 0 && (
        <details className="border-t pt-1">
          <summary className="text-muted hover:text-ink py-2.5 font-medium">
            {plural(notes.length, 'note')} on rulings and play
          </summary>
          <Items findings={notes} {...rest} />
        </details>
      )}
    </div>
  );
}
