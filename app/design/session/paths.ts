import { removeAt, setAt, valueAt, type Change } from '@/lib/design/edits';
import type { Design, Path, Unit } from '@/lib/design/schema';

/** A path as react-hook-form names it, such as `units.0.weapons.2`. Being a string, it is a stable prop. */
export type At = string;

export function pathOf(at: At): Path {
  return at.split('.').map((key) => (/^\d+$/.test(key) ? Number(key) : key));
}

/** The path itself, then each of its ancestors. */
export function lineageOf(path: Path): At[] {
  return path.map((_, index) => path.slice(0, path.length - index).join('.'));
}

export function changeAt<Part>(at: At, change: (part: Part, draft: Design) => void): Change {
  return (draft) => change(valueAt<Part>(draft, pathOf(at)), draft);
}

export function setting(at: At, value: unknown): Change {
  return (draft) => setAt(draft, pathOf(at), value);
}

export function removing(at: At): Change {
  return (draft) => removeAt(draft, pathOf(at));
}

/** The unit that a path lies in, unless an edit has since removed it. */
export function unitIn(design: Design, at: At): Unit | undefined {
  return design.units[Number(pathOf(at)[1])];
}
