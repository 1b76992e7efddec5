import type { Path } from '@/lib/design/schema';
import type { Finding } from '@/lib/report/evaluate';
import { lineageOf, type At } from './paths';

/** Where a finding goes if no part of its path is on screen. */
const LAST_RESORT = 'units.0.body';

/** The division is chosen on the page, but is no part of the design, so no finding's path names it. */
export const DIVISION = 'division';

export function placeOf({ rule, path }: Finding): Path {
  return rule === 'over-budget' ? [DIVISION] : path;
}

export interface Anchor {
  /** Brings the field into view, and focuses its first control, or the first that matches a selector. */
  reveal(control?: string): void;
}

/** The fields on screen, by path. A path belongs to the nearest one, so a rule may point anywhere and still be shown. */
export class Anchors {
  private readonly byPath = new Map<At, Anchor>();
  private announcing = false;

  constructor(private readonly onChange: () => void) {}

  add(paths: readonly At[], anchor: Anchor): () => void {
    for (const at of paths) this.byPath.set(at, anchor);
    this.changed();
    return () => {
      for (const at of paths) if (this.byPath.get(at) === anchor) this.byPath.delete(at);
      this.changed();
    };
  }

  reveal = (path: Path, control?: string): void => this.nearest(path)?.reveal(control);

  /** The remarks that belong at a field. */
  remarksAt<Remark extends { path: Path }>(at: At, remarks: readonly Remark[]): Remark[] {
    const anchor = this.byPath.get(at);
    return anchor ? remarks.filter(({ path }) => this.nearest(path) === anchor) : [];
  }

  private nearest(path: Path): Anchor | undefined {
    return this.byPath.get(lineageOf(path).find((at) => this.byPath.has(at)) ?? LAST_RESORT);
  }

  /** A whole form's fields arrive together, and are announced once. */
  private changed(): void {
    if (this.announcing) return;
    this.announcing = true;
    queueMicrotask(() => {
      this.announcing = false;
      this.onChange();
    });
  }
}
