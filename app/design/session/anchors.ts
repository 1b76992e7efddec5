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
  private placed: { findings: readonly Finding[]; byAnchor: Map<Anchor | undefined, Finding[]> } | null = null;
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

  /** The errors and warnings that belong at a field. Notes stay in the list. */
  findingsAt(at: At, findings: readonly Finding[]): readonly Finding[] {
    if (this.placed?.findings !== findings) {
      const byAnchor = new Map<Anchor | undefined, Finding[]>();
      for (const finding of findings.filter(({ severity }) => severity !== 'note')) {
        const anchor = this.nearest(placeOf(finding));
        byAnchor.set(anchor, [...(byAnchor.get(anchor) ?? []), finding]);
      }
      this.placed = { findings, byAnchor };
    }
    const anchor = this.byPath.get(at);
    return (anchor && this.placed.byAnchor.get(anchor)) ?? [];
  }

  private nearest(path: Path): Anchor | undefined {
    return this.byPath.get(lineageOf(path).find((at) => this.byPath.has(at)) ?? LAST_RESORT);
  }

  /** A whole form's fields arrive together, and are announced once. */
  private changed(): void {
    this.placed = null;
    if (this.announcing) return;
    this.announcing = true;
    queueMicrotask(() => {
      this.announcing = false;
      this.onChange();
    });
  }
}
