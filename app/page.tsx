import Link from 'next/link';
import type { ReactNode } from 'react';
import { RecentDesigns } from '@/app/_components/home/recent-designs';
import { showpiece } from '@/app/_components/home/showpiece';
import { ShowpieceDiagram } from '@/app/_components/home/showpiece-diagram';
import { StockList } from '@/app/_components/home/stock-list';
import { Stamp } from '@/app/_components/vehicle/stamp';
import { HAS_SERVER } from '@/app/_offline/edition';
import { evaluate } from '@/lib/report/evaluate';
import { resolveRuleset } from '@/lib/ruleset/resolve';
import { dollars, number, pounds } from '@/lib/stats/format';

const JOBS = [
  {
    href: '/design',
    name: 'Design a vehicle',
    detail: 'From cycles to big rigs, priced and checked as you go. No account needed.',
  },
  {
    href: '/check',
    name: 'Check a stat block',
    detail: 'Paste one from a magazine, a forum or an e-mail. See if it is legal, and if its totals are true.',
  },
  HAS_SERVER
    ? {
        href: '/events',
        name: 'Run an event',
        detail: 'Entries by link, inspected as they arrive and kept secret. Then a live scoreboard.',
      }
    : {
        href: '/arena',
        name: 'Fight in the arena',
        detail: 'Simulated duels estimate which vehicle wins, and show why.',
      },
] as const;

function Jobs(): ReactNode {
  return (
    <ul className="mt-8 max-w-lg space-y-3">
      {JOBS.map(({ href, name, detail }, index) => (
        <li key={href}>
          <Link
            href={href}
            prefetch={false}
            className={`flex items-center justify-between gap-4 rounded-sm border px-5 py-4 normal-nums ${
              index === 0
                ? 'bg-accent text-on-accent border-accent hover:brightness-110'
                : 'bg-panel border-ink hover:text-accent'
            }`}
          >
            <span>
              <span className="font-display block text-3xl font-semibold">{name}</span>
              <span className="mt-1 block text-sm">{detail}</span>
            </span>
            <span aria-hidden className="text-3xl">
              ›
            </span>
          </Link>
        </li>
      ))}
    </ul>
  );
}

function Showpiece(): ReactNode {
  const { figures, verdict, ruleset } = evaluate(showpiece, resolveRuleset({ rules: 'avro-duel', division: 20 }));
  return (
    <figure className="bg-panel border-ink rounded-sm border">
      <ShowpieceDiagram design={showpiece} />
      <figcaption className="border-ink flex flex-wrap items-center justify-between gap-3 border-t px-4 py-3">
        <div>
          <p className="font-display text-2xl font-semibold">{showpiece.name}</p>
          <p className="text-muted text-sm">
            {dollars(figures.cost)}, {pounds(figures.weight)}, {number(figures.power.topSpeed)} mph, HC{' '}
            {figures.handling.road.hc}
          </p>
        </div>
        <Stamp verdict={verdict} label={ruleset.label} />
      </figcaption>
    </figure>
  );
}

export default function HomePage(): ReactNode {
  return (
    <div className="mx-auto max-w-6xl space-y-10 px-4 py-8 sm:px-6 sm:py-10">
      <div className="grid grid-cols-1 items-center gap-10 md:grid-cols-[6fr_5fr]">
        <div>
          <p className="caption text-accent">Car Wars vehicle design</p>
          <h1 className="mt-2 text-5xl leading-[0.95] text-balance sm:text-7xl">Pass inspection before the duel.</h1>
          <p className="text-muted mt-5 max-w-lg text-lg leading-relaxed normal-nums">
            Scrutineer prices your vehicle to the dollar, checks it against the books and AVRO’s rulings, and gives you
            a sheet to share by link.
          </p>
          <p className="text-muted mt-2 max-w-lg text-sm normal-nums">
            AVRO, the Autoduellists of the Vancouver Regional Organization, is a Car Wars club that wrote down its
            answers to what the rules leave open.
          </p>
          <Jobs />
        </div>
        <Showpiece />
      </div>
      <RecentDesigns />
      <StockList />
    </div>
  );
}
