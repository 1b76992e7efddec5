import { memo, type ReactNode } from 'react';
import { ToneIcon } from '@/app/_components/ui/tone-icon';
import { describeDoubt } from '@/lib/report/doubts';
import { exteriorOf } from '@/lib/sheet/exterior/exterior';
import { silhouette } from '@/lib/sheet/exterior/silhouette';
import { DrawingSvg } from '@/lib/sheet/render/svg';
import { listed, plural } from '@/lib/stats/words';
import type { Contender } from './contender';

export function SeatNumber({ contender: { seat, paint } }: { contender: Contender }): ReactNode {
  return (
    <span
      aria-hidden
      style={{ background: paint.shade, borderColor: paint.hex }}
      className="font-display inline-flex size-5 shrink-0 items-center justify-center rounded-full border-2 text-sm leading-none font-semibold text-white"
    >
      {seat + 1}
    </span>
  );
}

interface CounterFaceProps {
  contender: Contender;
  length: number;
  width: number;
}

/** The picture of its counter, inside an SVG: about the origin, nose to the right, with any sidecar alongside. */
export const CounterFace = memo(function CounterFace({ contender, length, width }: CounterFaceProps): ReactNode {
  const { units } = exteriorOf(contender.vehicle.design);
  const paint = { ...contender.paint, shade: contender.paint.hex };
  const each = width / units.length;
  return (
    <g aria-hidden transform="rotate(90)">
      {units.map((unit, nth) => (
        <svg key={nth} x={nth * each - width / 2} y={-length / 2} width={each} height={length}>
          <DrawingSvg drawing={{ ...silhouette(unit), title: contender.name, paint }} />
        </svg>
      ))}
    </g>
  );
});

function Warning({ tone, children }: { tone: 'error' | 'warning'; children: ReactNode }): ReactNode {
  return (
    <li className="flex gap-2">
      <ToneIcon tone={tone} />
      <span className="min-w-0 wrap-anywhere">{children}</span>
    </li>
  );
}

/** What a reader must know before taking a result to speak for the vehicle. */
export function Caveats({ contender: { evaluation, ignored } }: { contender: Contender }): ReactNode {
  const [error, ...errors] = evaluation.findings.filter(({ severity }) => severity === 'error');
  const [doubt, ...doubts] = evaluation.design.doubts ?? [];
  if (!error && !doubt && ignored.length === 0) return null;
  return (
    <ul className="mt-1.5 space-y-1 text-sm normal-nums">
      {error && (
        <Warning tone="error">
          <strong className="text-bad font-semibold">Not legal.</strong> {error.message}
          {errors.length > 0 && ` And ${plural(errors.length, 'more error')}.`}
        </Warning>
      )}
      {doubt && (
        <Warning tone="warning">
          <strong className="text-warn font-semibold">Not read in full.</strong>{' '}
          {doubt.readAs === undefined ? `“${doubt.text}” is left out.` : describeDoubt(doubt)}
          {doubts.length > 0 && ` And ${plural(doubts.length, 'more piece')} in doubt.`}
        </Warning>
      )}
      {ignored.length > 0 && <li className="text-muted wrap-anywhere">Not simulated: {listed(ignored)}.</li>}
    </ul>
  );
}
