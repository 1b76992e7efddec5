import { useMemo, useState, type ReactNode } from 'react';
import { Button } from '@/app/_components/ui/button';
import { linesFrom } from '@/lib/notation/mend';
import type { Mark, Span } from '@/lib/notation/read';
import type { ReportLine } from '@/lib/report/report';
import { dollars, pounds } from '@/lib/stats/format';
import { capitalized } from '@/lib/stats/words';
import { isOpen, MarkedText, STANDINGS } from './marked-text';
import { MendDialog } from './mend-dialog';
import type { Mending } from './use-mending';

const MOST_SHORTCUTS = 6;
const MOST_NAMED = 3;

function Legend({ marks }: { marks: readonly Mark[] }): ReactNode {
  const present = Object.entries(STANDINGS).filter(([standing]) => marks.some((mark) => mark.standing === standing));
  return present.map(([standing, { name, look }]) => (
    <span key={standing} className={`mr-3 inline-block cursor-auto! ${look}`}>
      {name}
    </span>
  ));
}

function describeMark(mark: Mark, lines: readonly ReportLine[]): string {
  const sum = (key: 'cost' | 'weight'): number => lines.reduce((total, line) => total + line[key], 0);
  const names = lines.slice(0, MOST_NAMED).map(({ part }) => capitalized(part));
  const parts =
    lines.length > 0 &&
    `${names.join('; ')}${lines.length > MOST_NAMED ? '…' : ''}: ${dollars(sum('cost'))}, ${pounds(sum('weight'))}.`;
  return [`${STANDINGS[mark.standing].name}.`, parts, mark.said].filter(Boolean).join(' ');
}

export interface MenderProps {
  mending: Mending;
  span: Span;
  marks: readonly Mark[];
  /** Null where there is no vehicle, as its body is what needs mending. */
  ledger: readonly ReportLine[] | null;
  /** Lines that are pointed at in a ledger on the same page, and the way to light others there. */
  lit?: readonly ReportLine[];
  onLight?: (lines: readonly ReportLine[]) => void;
}

/** One vehicle's text, marked span by span. Each open span offers a choice, which rewrites it. */
export function Mender({ mending, span, marks, ledger, lit = [], onLight }: MenderProps): ReactNode {
  const { text, rewrite } = mending;
  const [[pointed, asked], setMarks] = useState<readonly [Mark | null, Mark | null]>([null, null]);
  const gave = useMemo(() => new Map(marks.map((mark) => [mark, linesFrom(mark, ledger ?? [])])), [marks, ledger]);
  const pointedLines = pointed && gave.get(pointed);
  const point = (mark: Mark | null): void => {
    setMarks([mark, asked]);
    onLight?.((mark && gave.get(mark)) ?? []);
  };
  const ask = (mark: Mark | null): void => setMarks([null, mark]);
  const pieceOf = ({ start, end }: Span): string => text.slice(start, end);
  const litMarks = pointedLines
    ? [pointed]
    : marks.filter((mark) => gave.get(mark)?.some((line) => lit.includes(line)));

  return (
    <div className="space-y-2 text-sm normal-nums">
      <MarkedText text={text} span={span} marks={marks} lit={litMarks} onPoint={point} onOpen={ask} />
      <p hidden={!ledger} className="text-muted line-clamp-2 h-9 text-xs leading-4.5">
        {pointedLines ? describeMark(pointed, pointedLines) : <Legend marks={marks} />}
      </p>
      <div className="flex flex-wrap gap-2 empty:hidden">
        {marks
          .filter(isOpen)
          .slice(0, MOST_SHORTCUTS)
          .map((mark) => {
            const meaning = mark.likely;
            return (
              <Button
                key={mark.start}
                size="sm"
                className="max-w-full text-left"
                onClick={() => (meaning ? rewrite(mark, meaning) : ask(mark))}
              >
                <span className="line-clamp-2 wrap-anywhere">
                  {meaning ? `Did you mean “${meaning}”?` : `Say what “${pieceOf(mark)}” means`}
                </span>
              </Button>
            );
          })}
      </div>
      {asked && gave.has(asked) && (
        <MendDialog
          piece={pieceOf(asked)}
          options={asked.options}
          kind={!ledger ? 'body' : asked.standing === 'unread' ? 'unread' : 'guess'}
          onChoose={(words) => {
            ask(null);
            rewrite(asked, words);
          }}
          onClose={() => ask(null)}
        />
      )}
    </div>
  );
}

export function UndoMend({ mending: { undo } }: { mending: Mending }): ReactNode {
  return (
    undo && (
      <Button size="sm" onClick={undo}>
        Undo the mend
      </Button>
    )
  );
}
