import { isolated, RIGHT_TO_LEFT } from '@/lib/sheet/page/scripts';

function apart(text: string, [name, ...shorter]: readonly string[]): string {
  if (!name) return text;
  return text
    .split(name)
    .map((piece) => apart(piece, shorter))
    .join(isolated(name));
}

/** Keeps Arabic and Hebrew names from reordering a sentence. The API's own sentences stay free of the unseen marks. */
export function withNamesApart(text: string, players: readonly { readonly player: string }[]): string {
  const names = players.map(({ player }) => player).filter((name) => RIGHT_TO_LEFT.test(name));
  return apart(
    text,
    names.sort((a, b) => b.length - a.length),
  );
}
