import type { ReactNode } from 'react';
import { Select } from '@/app/_components/form/select';
import { PrintedOtherwise } from '@/app/_components/reading/reading-notes';
import { Button } from '@/app/_components/ui/button';
import { CopyButton } from '@/app/_components/ui/copy-button';
import { Notice } from '@/app/_components/ui/notice';
import { BASES } from '@/app/events/_entry/entry-draft';
import { LIMITS } from '@/lib/design/limits';
import type { RowFields } from '@/lib/events/batch';
import { replyTo, type Inspection } from '@/lib/events/inspection';
import type { Ruleset } from '@/lib/ruleset/resolve';
import { dollars } from '@/lib/stats/format';

export const COLUMNS = 'grid grid-cols-2 items-start gap-x-3 gap-y-2 md:grid-cols-[3fr_3fr_9rem_6fr]';

interface BatchRowProps extends Inspection {
  own: RowFields;
  ruleset: Ruleset;
  entered: boolean;
  /** The player's own link. */
  link?: string;
  problem?: string;
  onChange: (part: Partial<RowFields>) => void;
}

export function BatchRow({
  report,
  objections,
  own,
  ruleset,
  entered,
  link,
  problem,
  onChange,
}: BatchRowProps): ReactNode {
  if (!report) return null;
  const { name } = report;
  return (
    <tr className={`border-t py-3 wrap-anywhere *:min-w-0 ${COLUMNS}`}>
      <th scope="row" className="font-normal max-md:col-span-2">
        <span className="font-display mr-1 text-xl font-semibold">{name}</span>{' '}
        <span className="text-muted whitespace-nowrap">{dollars(report.stats.cost)}</span>
        <PrintedOtherwise {...report} className="text-xs" />
      </th>
      <td>
        <input
          aria-label={`Player of ${name}`}
          placeholder="Player’s name"
          className="control w-full"
          maxLength={LIMITS.name}
          disabled={entered}
          value={own.player}
          onChange={({ target }) => onChange({ player: target.value })}
        />
      </td>
      <td>
        <Select
          aria-label={`Firepower of ${name}`}
          className="w-full"
          disabled={entered}
          value={own.firepower}
          choices={BASES}
          onChange={(firepower) => onChange({ firepower })}
        />
      </td>
      <td className="space-y-2 max-md:col-span-2">
        {entered ? (
          <p className="flex flex-wrap items-center gap-2">
            <strong className="text-good grow font-semibold">Entered</strong>
            {link && (
              <CopyButton size="sm" text={link}>
                Copy the player’s secret link
              </CopyButton>
            )}
            <Button size="sm" variant="quiet" onClick={() => onChange({ player: '', note: '' })}>
              Enter it for another
            </Button>
          </p>
        ) : objections.length === 0 ? (
          <p className="text-good font-semibold md:py-2">Passes</p>
        ) : (
          <>
            <p>
              <strong className="text-bad font-semibold">Fails.</strong> {objections.join(' ')}
            </p>
            <div className="flex gap-2">
              <CopyButton size="sm" className="shrink-0" text={replyTo(report, objections, ruleset)}>
                Copy reply
              </CopyButton>
              <input
                aria-label={`Note to admit ${name}`}
                placeholder="Or admit it with a note"
                className="control grow"
                maxLength={LIMITS.notes}
                value={own.note}
                onChange={({ target }) => onChange({ note: target.value })}
              />
            </div>
          </>
        )}
        {problem && <Notice tone="error">{problem}</Notice>}
      </td>
    </tr>
  );
}
