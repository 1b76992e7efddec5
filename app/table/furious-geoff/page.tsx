import type { Metadata } from 'next';
import type { ReactNode } from 'react';
import { OurReading } from '@/app/_components/calculators/answer';
import { ButtonLink } from '@/app/_components/ui/button';
import { Panel } from '@/app/_components/ui/panel';
import { CREDIT, REFERENCE } from '@/lib/games/furious-geoff/reference';
import { RULE_TITLES, type RuleId } from '@/lib/games/furious-geoff/rules';
import { GUNS, TYPE_IDS, TYPES } from '@/lib/games/furious-geoff/tables';
import { Frame, Grid } from '../frame';
import { BUILDER, TRACKER } from './addresses';
import { MyWarbands } from './my-warbands';

const LEAD = 'A quick game of warbands, D10s and a cup of dice. Build a warband, share it, and track a game.';

export const metadata: Metadata = { title: 'Furious Geoff', description: LEAD };

function Figures({ headings, rows }: { headings: string[]; rows: (string | number)[][] }): ReactNode {
  return (
    <table className="w-full text-right text-sm [&_tr>:first-child]:text-left">
      <thead>
        <tr className="caption">
          {headings.map((heading) => (
            <th key={heading} className="font-semibold">
              {heading}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map((cells) => (
          <tr key={cells[0]} className="border-t">
            {cells.map((cell, index) => (
              <td key={index} className="py-1.5">
                {cell}
              </td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

export default function FuriousGeoffPage(): ReactNode {
  return (
    <Frame title="Furious Geoff" lead={LEAD} credit={CREDIT}>
      <div className="flex gap-2 max-sm:*:grow">
        <ButtonLink href={BUILDER} variant="primary">
          Build a warband
        </ButtonLink>
        <ButtonLink href={TRACKER}>Track a game</ButtonLink>
      </div>
      <Panel title="Your warbands">
        <MyWarbands />
      </Panel>
      <Grid>
        <Panel title="Vehicles">
          <Figures
            headings={['Type', 'Structure']}
            rows={TYPE_IDS.map((id) => [`${id}. ${TYPES[id].name}`, TYPES[id].structure])}
          />
        </Panel>
        <Panel title="Guns">
          <Figures
            headings={['Gun', 'Range', 'Shots', 'Damage']}
            rows={Object.values(GUNS).map(({ name, range, shots, damage }) => [name, range, shots, damage])}
          />
        </Panel>
      </Grid>
      <Panel title="Rules">
        <div className="gap-6 md:columns-2">
          {Object.entries(REFERENCE).map(([id, { text, reading }]) => (
            <article key={id} id={id} className="target:bg-accent/8 mb-4 scroll-mt-4 break-inside-avoid space-y-1">
              <h3 className="text-xl">{RULE_TITLES[id as RuleId]}</h3>
              <p className="text-sm leading-relaxed normal-nums">{text}</p>
              {reading && <OurReading>{reading}</OurReading>}
            </article>
          ))}
        </div>
      </Panel>
    </Frame>
  );
}
