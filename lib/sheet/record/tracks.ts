/** The handling track, and the speed track with the movement chart and control table under each speed. */
import { driverOf, leadUnit, skillLevel, traitsOf } from '@/lib/design/queries';
import type { Report } from '@/lib/report/report';
import * as driving from '@/lib/stats/driving';
import { signed } from '@/lib/stats/format';
import { drawn } from '../blocks';
import { cellText, FINE_RULE, heading, RULE, stack } from '../page/type';
import { path, rect, type Block, type Shape } from '../primitives';

const { SPEED_STEP, WORST_STATUS } = driving;
const LABELS = 42;
const TRACK_HEIGHT = 15;
const ROW_HEIGHT = 8.8;
/** An even number, as a row of the control table covers two speeds. */
const MOST_SPEEDS = 40;

interface ChartRow {
  readonly name: string;
  /** How many speeds each cell covers. */
  readonly span: 1 | 2;
  readonly opensGroup?: boolean;
  readonly text: (speed: number) => string;
}

function countDown(from: number, to: number): number[] {
  return Array.from({ length: Math.max(0, from - to + 1) }, (_, index) => from - index);
}

function handlingTrack({ design, stats }: Report, hc: number, width: number): Block {
  const driver = driverOf(design);
  const skill = driver ? skillLevel(driver, traitsOf(leadUnit(design)).drivingSkill) : 0;
  const statuses = countDown(Math.max(hc, stats.hcAtSpeed ?? hc, 0) + driving.BEST_REFLEXES, WORST_STATUS);
  const cell = width / statuses.length;
  const shapes = statuses.flatMap((status, index) => [
    rect(index * cell, 0, cell, TRACK_HEIGHT, 0, { ...RULE, fill: status === hc ? 'glass' : undefined }),
    ...cellText(
      status === hc ? `HC ${hc}` : String(status),
      index * cell,
      0,
      cell,
      TRACK_HEIGHT,
      10,
      status > hc ? 'muted' : 'ink',
    ),
  ]);
  const aside = `Reflex roll: 5 adds 1 to HC, 6 adds 2. Before reflexes, regain ${driving.statusRegained(hc, skill)} each turn.`;
  return stack([heading('Handling status', width, aside), drawn(width, TRACK_HEIGHT, shapes)], 0);
}

function inchesText(inches = 0): string {
  return `${Math.floor(inches) || ''}${inches % 1 ? '½' : ''}`;
}

function ramText(speed: number): string {
  const { dice, plus } = driving.ramDice(speed);
  return `${dice}d${plus || ''}`;
}

function rollText(speed: number, status: number): string {
  const roll = driving.controlRoll(speed, status);
  return roll === 'safe' ? '' : roll === 'lost' ? 'XX' : String(roll);
}

function chartRows(fastest: number): ChartRow[] {
  const risky = countDown(driving.BEST_STATUS, WORST_STATUS).filter((status) => rollText(fastest, status));
  return [
    ...[0, 1, 2, 3, 4].map((phase): ChartRow => ({
      name: `Phase ${phase + 1}`,
      span: 1,
      text: (speed) => inchesText(driving.inchesByPhase(speed)[phase]),
    })),
    { name: 'Ram', span: 1, opensGroup: true, text: ramText },
    ...risky.map((status, nth): ChartRow => ({
      name: `Status ${status}`,
      span: 2,
      opensGroup: nth === 0,
      text: (speed) => rollText(speed, status),
    })),
    { name: 'Crash roll', span: 2, opensGroup: true, text: (speed) => signed(driving.crashModifier(speed)) },
  ];
}

function chartRow({ name, span, opensGroup, text }: ChartRow, speeds: number[], y: number, width: number): Shape[] {
  const cell = (width - LABELS) / speeds.length;
  const cells = speeds.flatMap((speed, index) => {
    if (index % span !== 0) return [];
    const across = cell * Math.min(span, speeds.length - index);
    return cellText(text(speed), LABELS + index * cell, y, across, ROW_HEIGHT, 7.8);
  });
  const rule = path(opensGroup ? { ...RULE, weight: 0.6 } : FINE_RULE)`M0 ${y}H${width}`;
  return [rule, ...cellText(name, 0, y, LABELS, ROW_HEIGHT, 7.8, 'muted'), ...cells];
}

function speedChart(speeds: number[], width: number): Block {
  const rows = chartRows(Math.max(...speeds));
  const cell = (width - LABELS) / speeds.length;
  const height = TRACK_HEIGHT + rows.length * ROW_HEIGHT;
  const stripes = speeds.flatMap((_, index) =>
    index % 4 < 2 ? rect(LABELS + index * cell, 0, cell, height, 0, { fill: 'body' }) : [],
  );
  const track = [0, ...speeds].flatMap((speed, index) => {
    const [x, across] = index === 0 ? [0, LABELS] : [LABELS + (index - 1) * cell, cell];
    const text = index > 0 ? String(speed) : speeds[0] === SPEED_STEP ? '0 mph' : 'mph';
    return [rect(x, 0, across, TRACK_HEIGHT, 0, RULE), ...cellText(text, x, 0, across, TRACK_HEIGHT, 10)];
  });
  const body = rows.flatMap((row, index) => chartRow(row, speeds, TRACK_HEIGHT + index * ROW_HEIGHT, width));
  const aside =
    'Inches by phase, then the lowest roll that keeps control at each status. Blank is safe; XX loses control.';
  const chart = drawn(width, height, [...stripes, ...body, ...track, rect(0, 0, width, height, 0, RULE)]);
  return stack([heading('Speed and control', width, aside), chart], 0);
}

/** What goes on the first page, then the chart for the highest speeds of a very fast vehicle. */
export function tracksOf(report: Report, fastest: number, width: number): [Block, Block?] {
  const { hc } = report.stats;
  if (hc === null) return [stack([])];
  const steps = Math.max(2, Math.ceil(Math.min(fastest, driving.CHART_TOP_SPEED) / SPEED_STEP));
  const speeds = Array.from({ length: steps }, (_, index) => (index + 1) * SPEED_STEP);
  const cut = steps > MOST_SPEEDS ? driving.CHART_TOP_SPEED / SPEED_STEP / 2 : steps;
  const first = stack([handlingTrack(report, hc, width), speedChart(speeds.slice(0, cut), width)], 7);
  return cut < steps ? [first, speedChart(speeds.slice(cut), width)] : [first];
}
