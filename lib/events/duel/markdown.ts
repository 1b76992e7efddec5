import type { SeatHolder } from './state';
import type { LineView } from './views';

/** Forums also make links of bare addresses, and mentions of names after an @. */
function escaped(text: string): string {
  return text.replace(/\s+/g, ' ').replace(/[\\`*_[\]<>#|~&@$]|:(?=\/\/)|(?<=www)\./gi, '\\$&');
}

/** One turn's lines, phase by phase, for a duel by post. */
export function turnInMarkdown(
  title: string,
  contenders: readonly Pick<SeatHolder, 'entry' | 'player'>[],
  turn: number,
  lines: readonly LineView[],
): string {
  const ofTurn = lines.filter((line) => line.turn === turn);
  const item = ({ entry, text }: LineView): string => {
    const player = contenders.find((contender) => contender.entry === entry)?.player;
    return `- ${player ? `**${escaped(player)}**: ` : ''}${escaped(text)}`;
  };
  const phases = [...new Set(ofTurn.map(({ phase }) => phase))].sort().flatMap((phase) => [
    `### Phase ${phase}`,
    ofTurn
      .filter((line) => line.phase === phase)
      .map(item)
      .join('\n'),
  ]);
  const body = phases.length > 0 ? phases : ['Nothing is logged in this turn.'];
  return `${[`## ${escaped(title)}: turn ${turn}`, ...body].join('\n\n')}\n`;
}
