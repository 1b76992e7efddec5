import type { ComponentProps, ReactNode } from 'react';
import { Checkbox } from '@/app/_components/form/checkbox';
import { Button, ButtonLink } from '@/app/_components/ui/button';
import { Stamp } from '@/app/_components/vehicle/stamp';
import { day } from '@/app/garage/day';
import { bodyOf } from '@/lib/design/queries';
import type { ReportStats } from '@/lib/report/report';
import { dollars, number } from '@/lib/stats/format';
import { copyAddress, type Exhibit } from './exhibit';
import { Portrait } from './portrait';

const unbroken = (text: string): string => text.replaceAll(' ', '\u00a0');

/** A lone trailer has only armor. */
function figuresLine({ armorPoints, acceleration, topSpeed, hc }: ReportStats): string {
  const figures = [
    `Armor ${number(armorPoints)}`,
    topSpeed !== null && `${number(topSpeed)} mph`,
    acceleration !== null && `Accel ${number(acceleration)}`,
    hc !== null && `HC ${hc}`,
  ];
  return figures.flatMap((figure) => (figure ? unbroken(figure) : [])).join(' · ');
}

interface LibraryCardProps {
  exhibit: Exhibit;
  comparing: Omit<ComponentProps<typeof Checkbox>, 'children'>;
  onPrint: () => void;
}

export function LibraryCard({ exhibit, comparing, onPrint }: LibraryCardProps): ReactNode {
  const { kind, id, date, card } = exhibit;
  const { name, design, stats, advice, legalUnder } = card;
  const look = { size: 'sm', className: 'px-1! min-[360px]:px-2!' } as const;
  return (
    <li
      aria-label={name}
      className={`bg-panel flex flex-col rounded-sm border ${comparing.checked ? 'border-accent' : ''}`}
    >
      <div className="flex grow">
        <Portrait design={design} />
        <div className="flex min-w-0 grow flex-col gap-2 p-3 wrap-anywhere">
          <div>
            <div className="font-display flex flex-wrap items-baseline justify-between gap-x-2 font-semibold">
              <h2 className="line-clamp-2 text-2xl leading-tight">
                {kind === 'stock' ? (
                  name
                ) : (
                  <a href={`/v/${id}`} className="hover:text-accent underline decoration-1 underline-offset-4">
                    <bdi>{name}</bdi>
                  </a>
                )}
              </h2>
              <p className="text-lg">{dollars(stats.cost)}</p>
            </div>
            <p className="text-muted text-xs">
              {design.units.map((unit) => bodyOf(unit).name).join(' + ')} ·{' '}
              {kind === 'stock' ? 'Stock' : `Published ${unbroken(day(date))}`}
              {design.designer.trim() && (
                <>
                  {' '}
                  · Designed by <bdi>{design.designer}</bdi>
                </>
              )}
            </p>
          </div>
          <p dir="auto" className="grow text-sm normal-nums">
            {advice}
          </p>
          <p className="text-muted text-xs">{figuresLine(stats)}</p>
          <div className="flex max-w-full *:shrink">
            <Stamp verdict="legal" label={legalUnder} size="sm" />
          </div>
        </div>
      </div>
      <div className="flex flex-wrap items-center justify-end border-t py-1 pr-1 pl-2 min-[360px]:pl-3">
        <div className="relative mr-auto">
          <Checkbox {...comparing}>
            Compare<span className="sr-only"> {name}</span>
          </Checkbox>
        </div>
        <Button {...look} variant="quiet" aria-label={`Print ${name}`} onClick={onPrint}>
          Print
        </Button>
        <ButtonLink {...look} variant="quiet" aria-label={`Fight ${name} in the arena`} href={`/arena?${kind}=${id}`}>
          Fight
        </ButtonLink>
        <ButtonLink {...look} aria-label={`Open a copy of ${name}`} href={copyAddress(exhibit)}>
          Open a copy
        </ButtonLink>
      </div>
    </li>
  );
}
