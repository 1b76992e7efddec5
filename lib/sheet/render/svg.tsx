import type { ComponentProps, CSSProperties, KeyboardEvent, ReactNode } from 'react';
import type { PaintColor } from '@/lib/design/paint';
import type { Path } from '@/lib/design/schema';
import { flaggedUnits, isFlagged, type Drawing } from '../diagram';
import { boxesOutline, tidy, type Paint, type Part, type Piece, type ColourRole, type Shape } from '../primitives';

const FILLS: Readonly<Record<ColourRole, string>> = {
  ink: 'fill-ink',
  muted: 'fill-muted',
  faint: 'fill-line',
  paper: 'fill-panel',
  body: 'fill-(--bodywork)',
  trim: 'fill-(--trim)',
  glass: 'fill-glass',
  rubber: 'fill-rubber',
  accent: 'fill-accent print:fill-line',
};

const STROKES: Readonly<Record<ColourRole, string>> = {
  ink: 'stroke-ink',
  muted: 'stroke-muted',
  faint: 'stroke-line',
  paper: 'stroke-panel',
  body: 'stroke-(--bodywork)',
  trim: 'stroke-(--trim)',
  glass: 'stroke-glass',
  rubber: 'stroke-rubber',
  accent: 'stroke-accent',
};

function painted({ fill, stroke, weight, dash }: Paint): ComponentProps<'g'> & { ref?: never } {
  const className = [fill && FILLS[fill], stroke && STROKES[stroke]].filter(Boolean).join(' ');
  return { className, strokeWidth: weight, strokeDasharray: dash, strokeLinecap: dash ? 'butt' : undefined };
}

/** As with the page's other colors, the color scheme chooses, and paper stays white. */
export function paintwork({ hex, tint, shade }: PaintColor): CSSProperties & Record<`--${string}`, string> {
  return { '--bodywork': `var(--print-white, light-dark(${tint}, ${shade}))`, '--trim': hex };
}

function moved(x: number, y: number): string | undefined {
  return x || y ? `translate(${tidy(x)} ${tidy(y)})` : undefined;
}

function drawShape(shape: Shape, key: number): ReactNode {
  switch (shape.kind) {
    case 'path':
      return <path key={key} d={shape.d} transform={moved(shape.x, shape.y)} {...painted(shape)} />;
    case 'rect': {
      const [x, y, width, height, rx] = [shape.x, shape.y, shape.width, shape.height, shape.radius].map(tidy);
      return <rect key={key} {...{ x, y, width, height, rx }} {...painted(shape)} />;
    }
    case 'boxes':
      return <path key={key} d={boxesOutline(shape)} {...painted({ fill: 'paper', stroke: 'ink', weight: 0.6 })} />;
    case 'text':
      return (
        <text
          key={key}
          x={tidy(shape.x + shape.width / 2)}
          y={tidy(shape.y + shape.baseline)}
          fontSize={shape.size}
          className={FILLS[shape.fill]}
        >
          {shape.text}
        </text>
      );
  }
}

function asButton(part: Part, name: string, onSelect: (path: Path) => void): ComponentProps<'g'> {
  const onKeyDown = (event: KeyboardEvent): void => {
    if (event.key !== 'Enter' && event.key !== ' ') return;
    event.preventDefault();
    onSelect(part.path);
  };
  const className = 'group cursor-pointer outline-none';
  return { role: 'button', tabIndex: 0, 'aria-label': name, className, onKeyDown, onClick: () => onSelect(part.path) };
}

interface Marks {
  flagged?: readonly Path[];
  onSelect?: (path: Path) => void;
}

function PartGroup({ piece, part, flagged = [], onSelect }: { piece: Piece; part: Part } & Marks): ReactNode {
  const atFault = isFlagged(part, flagged);
  const name = `${part.name}${atFault ? ': breaks a rule' : ''}`;
  const halo = { x: -1.5, y: -1.5, width: tidy(piece.width + 3), height: tidy(piece.height + 3), rx: 3 };
  return (
    <g
      transform={moved(piece.x, piece.y)}
      data-part={part.key}
      data-flagged={atFault || undefined}
      {...(onSelect && asButton(part, name, onSelect))}
    >
      <title>{name}</title>
      {piece.shapes.map(drawShape)}
      {atFault && (
        <>
          <rect {...halo} strokeWidth={3.4} className="stroke-panel" />
          <rect {...halo} strokeWidth={1.6} className="fill-bad/15 stroke-bad" />
          <circle cx={tidy(piece.width)} r={5} className="fill-bad stroke-panel" />
          <text x={tidy(piece.width)} y={3.2} fontSize={9} className="fill-on-accent">
            !
          </text>
        </>
      )}
      {onSelect && (
        <rect
          {...halo}
          strokeWidth={2}
          className="group-hover:stroke-accent group-focus-visible:stroke-accent fill-transparent"
        />
      )}
    </g>
  );
}

function HullMark({ x, y, width, height }: Piece): ReactNode {
  const halo = { x: -4, y: -4, width: tidy(width + 8), height: tidy(height + 8), rx: 10 };
  return (
    <g transform={moved(x, y)} data-flagged-unit>
      <title>This unit as a whole breaks a rule</title>
      <rect {...halo} strokeWidth={2} strokeDasharray="7 5" className="stroke-bad" />
      <circle cx={tidy(width + 2)} cy={-2} r={8} className="fill-bad" />
      <text x={tidy(width + 2)} y={2.8} fontSize={14} className="fill-on-accent">
        !
      </text>
    </g>
  );
}

export function DrawingSvg({
  drawing,
  className = '',
  ...marks
}: { drawing: Drawing; className?: string } & Marks): ReactNode {
  const atFault = flaggedUnits(drawing, marks.flagged ?? []);
  return (
    <svg
      role={marks.onSelect ? 'group' : 'img'}
      aria-label={drawing.title}
      viewBox={`0 0 ${Math.ceil(drawing.width)} ${Math.ceil(drawing.height)}`}
      fill="none"
      strokeLinecap="round"
      strokeLinejoin="round"
      textAnchor="middle"
      textRendering="geometricPrecision"
      style={drawing.paint && paintwork(drawing.paint)}
      className={`font-display font-semibold select-none [--bodywork:theme(colors.bodywork)] ${className}`}
    >
      {drawing.pieces.map((piece, index) =>
        piece.part ? (
          <PartGroup key={piece.part.key} piece={piece} part={piece.part} {...marks} />
        ) : piece.hullOf !== undefined ? (
          atFault.includes(piece.hullOf) && <HullMark key={index} {...piece} />
        ) : (
          piece.shapes.length > 0 && (
            <g key={index} transform={moved(piece.x, piece.y)}>
              {piece.shapes.map(drawShape)}
            </g>
          )
        ),
      )}
    </svg>
  );
}
