import type { ReactNode } from 'react';
import type { ReportLine } from '@/lib/report/report';
import { dollars, number } from '@/lib/stats/format';
import { capitalized } from '@/lib/stats/words';

type Lines = readonly ReportLine[];

const FIGURE = 'py-1 pl-4 text-right align-top whitespace-nowrap sm:pl-6';
const COLUMNS = [
  { key: 'cost', heading: 'Cost', format: dollars },
  { key: 'weight', heading: 'Lb', format: number },
  { key: 'spaces', heading: 'Spaces', format: number },
] as const;

function grouped<Key>(lines: Lines, keyOf: (line: ReportLine) => Key): [Key, Lines][] {
  return [...new Set(lines.map(keyOf))].map((key) => [key, lines.filter((line) => keyOf(line) === key)]);
}

function Sums({ lines }: { lines: Lines }): ReactNode {
  return COLUMNS.map(({ key, format }) => {
    const sum = lines.reduce((total, line) => total + line[key], 0);
    return (
      <td key={key} className={FIGURE}>
        {sum === 0 ? <span className="text-muted">–</span> : format(sum)}
      </td>
    );
  });
}

function Total({ name, lines }: { name: string; lines: Lines }): ReactNode {
  return (
    <tr className="border-ink border-t font-semibold *:py-2">
      <th scope="row" className="text-left font-semibold">
        {name}
      </th>
      <Sums lines={lines} />
    </tr>
  );
}

/** For a page that shows where each line came from. */
interface Pointing {
  lit?: Lines;
  onPoint?: (lines: Lines) => void;
}

function Section({ name, lines, lit, onPoint }: { name: string; lines: Lines } & Pointing): ReactNode {
  return (
    <tbody>
      <tr>
        <th scope="rowgroup" colSpan={4} className="caption text-accent pt-3 text-left">
          {name}
        </th>
      </tr>
      {lines.map((line, index) => (
        <tr
          key={index}
          data-lit={lit?.includes(line) || undefined}
          className="border-line/60 data-lit:bg-accent/15 border-t"
          onPointerEnter={onPoint && (() => onPoint([line]))}
          onPointerLeave={onPoint && (() => onPoint([]))}
        >
          <th scope="row" className="py-1 text-left font-normal wrap-anywhere normal-nums">
            {capitalized(line.part)}
            {line.certainty === 'single-source' && <sup className="text-warn font-semibold"> †</sup>}
            {line.formula && <span className="text-muted block text-xs">{line.formula}</span>}
          </th>
          <Sums lines={[line]} />
        </tr>
      ))}
    </tbody>
  );
}

function UnitLines({ lines, name, ...pointing }: { lines: Lines; name: string | null } & Pointing): ReactNode {
  return (
    <>
      {grouped(lines, (line) => line.section).map(([section, own]) => (
        <Section key={section} name={name ? `${name}: ${section}` : section} lines={own} {...pointing} />
      ))}
      {name && (
        <tbody>
          <Total name={`${name}, in all`} lines={lines} />
        </tbody>
      )}
    </>
  );
}

/** Every total's arithmetic. A unit's first line is its body, which names it when there are several. */
export function Ledger({ lines, ...pointing }: { lines: Lines } & Pointing): ReactNode {
  const units = grouped(lines, (line) => line.unit);
  return (
    <div>
      <table aria-label="Ledger" className="w-full text-sm">
        <thead>
          <tr className="caption border-ink border-b">
            <th scope="col" className="w-full py-1 text-left font-semibold">
              Part
            </th>
            {COLUMNS.map(({ key, heading }) => (
              <th key={key} scope="col" className={`${FIGURE} font-semibold`}>
                {heading}
              </th>
            ))}
          </tr>
        </thead>
        {units.map(([unit, own]) => (
          <UnitLines key={unit} lines={own} name={units.length > 1 ? (own[0]?.part ?? null) : null} {...pointing} />
        ))}
        <tfoot>
          <Total name="Total" lines={lines} />
        </tfoot>
      </table>
      {lines.some((line) => line.certainty === 'single-source') && (
        <p className="text-muted mt-2 text-xs">
          † These figures come from a single fan source. Check them against your book.
        </p>
      )}
    </div>
  );
}
