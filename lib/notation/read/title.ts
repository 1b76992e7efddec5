import { LIMITS } from '@/lib/design/limits';
import type { Span } from './draft';
import type { Token } from './tokens';

export interface Title {
  readonly name: string;
  readonly designer: string;
  /** The length of a name that is over the limit, and plainly a name, since a dash parts it from the body. */
  readonly overlong?: number;
  /** Lines above the vehicle that are neither. */
  readonly others: Span[];
}

const BYLINE =
  /^\W*(?:(?:designed|design|created|submitted|built) by|by|author|designer|player|from)\b\s*:?\s*(.+?)[\s)]*$/i;
const NAME_LABEL = /^\W*(?:(?:vehicle|car|design) )?(?:name|vehicle|title|design|subject)\s*[:\t,]\s*/i;
const BEFORE_BODY =
  /(?:(?:^|[\s;])(?:body(?: type| style| size)?|type|frame)\s*[:\t,=-]+|^(?:body(?: type)?|type)|\s(?:is|was) an?|[:,(\t—–―]|\s-|--+|^\s*an?)$/i;

function trimmed(line: string): string {
  return line.replace(/^[\s;]+|[\u00ad\u200b]/g, '').trimEnd();
}

function withoutLeadIn(line: string): string {
  const tail = line.slice(-200);
  const kept = trimmed(line.slice(0, -200) + tail.replace(BEFORE_BODY, ''));
  return /\s(?:is|was) an?$/i.test(tail) ? kept.replace(/^(?:the|this|my|here|it)\b\s*/i, '') : kept;
}

/** A designer's name is shown to others, and an e-mail's sender did not mean to publish an address. */
function withoutAddress(byline: string): string {
  const name = byline.replace(/[<([]?(?:mailto:)?[^\s<([]+@\S+/g, '').replace(/^[\s"]+|[\s"]+$/g, '');
  return name || (/[\w.+-]+(?=@)/.exec(byline)?.[0] ?? '');
}

/** The name and designer in what stands before a body: on its own line, or else on the nearest line above. */
export function nameIn(text: string, tokens: readonly Token[], from: number, bodyAt: number): Title {
  const bodyStart = tokens[bodyAt]?.start ?? 0;
  let start = tokens[from]?.start ?? 0;
  while (start > 0 && /['"‘’“]/.test(text.charAt(start - 1))) start -= 1;
  const lines = text.slice(start, bodyStart).split('\n');
  const found = { name: '', designer: '', others: [] as Span[], overlong: undefined as number | undefined };
  let end = bodyStart;
  for (const [distance, line] of lines.toReversed().entries()) {
    const span = { start: end - line.length, end };
    end = span.start - 1;
    const words = found.name === '' && distance < 2 ? withoutLeadIn(trimmed(line)) : trimmed(line);
    const byline = distance > 0 && words.length < LIMITS.name ? BYLINE.exec(words)?.[1] : undefined;
    if (!/[\p{L}\p{N}\p{So}]/u.test(words)) continue;
    const name = words.replace(NAME_LABEL, '').replace(/\s+/g, ' ');
    if (byline && found.designer === '') found.designer = withoutAddress(byline);
    else if (found.name === '' && name.length <= LIMITS.name) found.name = name;
    else if (distance === 0 && /(?:--|[—–―])\s*$/.test(line.slice(-20))) found.overlong = name.length;
    else found.others.unshift(span);
  }
  return found;
}
