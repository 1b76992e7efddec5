import type { Metadata } from 'next';
import type { ReactNode } from 'react';
import { Icon } from '@/app/_components/form/icon';
import { buttonClass } from '@/app/_components/ui/button';
import { Panel } from '@/app/_components/ui/panel';
import { addressOf, HAS_SERVER } from '@/app/_offline/edition';
import { PAPERS } from '@/lib/sheet/page/page';
import { Frame, Grid } from '../frame';
import { OffRoad } from './off-road';

const LEAD = 'Chris French’s rules for leaving the road: how fast a turn can be taken, and what the weather does.';
const CREDIT =
  'Off-road rules by Chris French, in our words. The idea of a car-length template is Russ Charles’s; the drawing is ours. Dark Future is a trademark of Games Workshop, and this aid is unofficial.';

export const metadata: Metadata = { title: 'Dark Future off-road', description: LEAD };

const REFERENCE = {
  Moving:
    'Put the range ruler straight ahead and advance one space, whatever the size of the counter. Each manoeuvre action allows one turn of up to 90°, made before that space is moved. It may come before the phase’s first space.',
  Shooting: 'Rough ground adds no modifier. Rain is -2 to hit, and snow -4.',
  Contact:
    'Agree on one of two ways. Either the model hits whatever it touches, or you centre a wrecked-car debris counter under it, and it hits whatever the counter touches.',
  Passives:
    'They work as on the road. Each covers one debris counter, laid against the middle of the dropping car’s tail.',
};

/** With no server to draw it, the export writes one for each paper. */
const templateAddress = (paper: string): string =>
  HAS_SERVER ? `/table/dark-future/template.pdf?paper=${paper}` : addressOf(`/table/dark-future/template-${paper}.pdf`);

export default function DarkFuturePage(): ReactNode {
  return (
    <Frame title="Dark Future off-road" lead={LEAD} credit={CREDIT}>
      <Grid>
        <OffRoad />
        <Panel title="Turning template">
          <p className="mb-3 text-sm normal-nums">
            A protractor for each hand, marked in single degrees and one car long: 8 cm. Print it at actual size, and
            check its scale bar with a ruler.
          </p>
          <div className="flex gap-2">
            {Object.entries(PAPERS).map(([paper, { name }]) => (
              <a key={paper} href={templateAddress(paper)} className={buttonClass()}>
                <Icon name="download" />
                {name} PDF
              </a>
            ))}
          </div>
        </Panel>
        <Panel title="Reference">
          <dl className="space-y-2 text-sm normal-nums">
            {Object.entries(REFERENCE).map(([topic, text]) => (
              <div key={topic}>
                <dt className="caption">{topic}</dt>
                <dd>{text}</dd>
              </div>
            ))}
          </dl>
        </Panel>
      </Grid>
    </Frame>
  );
}
