/** Our own arenas, in inches. Their walls and blocks do not break. */
import type { Box, Pose } from './geometry';

export interface Arena {
  readonly id: string;
  readonly name: string;
  readonly width: number;
  readonly height: number;
  readonly blocks: readonly Box[];
  /** In pairs that face each other, so that each start has its mirror. */
  readonly starts: readonly Pose[];
}

function block(x: number, y: number, width: number, height: number): Box {
  return { x, y, heading: 0, halfLength: width / 2, halfWidth: height / 2 };
}

/** Each start, and the same turned half about the middle. */
function mirrored(width: number, height: number, starts: readonly Pose[]): Pose[] {
  return starts.flatMap(({ x, y, heading }) => [
    { x, y, heading },
    { x: width - x, y: height - y, heading: (heading + 12) % 24 },
  ]);
}

const GATES = mirrored(30, 20, [
  { x: 2, y: 8, heading: 0 },
  { x: 11, y: 2, heading: 6 },
  { x: 23, y: 2, heading: 6 },
]);

export const ARENAS = [
  { id: 'open', name: 'Open floor', width: 30, height: 20, blocks: [], starts: GATES },
  {
    id: 'pillars',
    name: 'Pillars',
    ...{ width: 30, height: 20, starts: GATES },
    blocks: [
      block(9, 6, 1.5, 1.5),
      block(21, 14, 1.5, 1.5),
      block(20, 6, 1.5, 1.5),
      block(10, 14, 1.5, 1.5),
      block(15, 10, 2, 2),
    ],
  },
  {
    id: 'ring',
    name: 'The ring',
    ...{ width: 32, height: 22, blocks: [block(16, 11, 14, 6)] },
    starts: mirrored(32, 22, [
      { x: 4, y: 12, heading: 18 },
      { x: 12, y: 3, heading: 0 },
      { x: 26, y: 4, heading: 12 },
    ]),
  },
] as const satisfies readonly Arena[];

export type ArenaId = (typeof ARENAS)[number]['id'];

export function arenaNamed(id: ArenaId): Arena {
  return ARENAS.find((arena) => arena.id === id) ?? ARENAS[0];
}

const WALL = 4;

/** The four walls, then the blocks. */
export function solidsOf({ width, height, blocks }: Arena): Box[] {
  return [
    block(width / 2, -WALL / 2, width + 2 * WALL, WALL),
    block(width / 2, height + WALL / 2, width + 2 * WALL, WALL),
    block(-WALL / 2, height / 2, WALL, height + 2 * WALL),
    block(width + WALL / 2, height / 2, WALL, height + 2 * WALL),
    ...blocks,
  ];
}
