/** Who a stat block says that it is by. */
import { onOneLine } from '../text/span';

export const BYLINE =
  /^(?:\( )?(?:(?:designed|design|created|submitted|built|posted) by|by|author|designer|player|from|driver name)(?: [:—,])? /;

/** A designer's name is shown to others, and an e-mail's sender did not mean to publish an address. */
export function designerIn(byline: string): string {
  const name = byline.replace(/[<([]?(?:mailto:)?[^\s<([]+@\S+/g, '').replace(/^[\s"*_]+|[\s"*_)]+$/g, '');
  return onOneLine((name || (/[\w.+-]+(?=@)/.exec(byline)?.[0] ?? '')).replace(/\\(?=\W)/g, ''));
}
