/** What keeps an entry out, named so that an admission outlasts a change of wording, of figures or of order. */
import type { Design, Path } from '@/lib/design/schema';

/** One fault that a referee has allowed, up to this size. */
export interface Excuse {
  /** A rule's id; or `unread` for a doubt, and `firepower` for a basis that the vehicle cannot have. */
  readonly rule: string;
  readonly part: string;
  /** How far past its limit it is, in the rule's own unit. 0 for a fault that has no size. */
  readonly excess: number;
}

export interface Fault extends Excuse {
  readonly message: string;
}

export interface Admission {
  readonly note: string;
  readonly faults?: readonly Excuse[];
  /** The first release kept the findings' sentences. These are the ones that have not been met with since. */
  readonly excused: readonly string[];
}

/** Such as `units/0/weapons/laser`. A member of a list goes by what it is, as its place shifts. */
export function partAt(design: Design, path: Path): string {
  let value: unknown = design;
  const steps = path.map((key) => {
    value = Object(value)[key];
    if (typeof value === 'string') return typeof key === 'number' ? value : `${key}/${value}`;
    const { item, role, position, name, ammo }: Record<string, string | undefined> = Object(value);
    const what = item ?? role ?? position ?? name ?? ammo;
    return typeof key === 'number' ? (what ?? key) : [key, what].filter(Boolean).join('/');
  });
  return steps.join('/');
}

const excuseFor = ({ rule, part, excess }: Excuse): Excuse => ({ rule, part, excess });

export function admissionOf(note: string, faults: readonly Fault[]): Admission {
  return { note, faults: faults.map(excuseFor), excused: [] };
}

/** Names the faults that an old admission has only as sentences. `faults` are the entry's, as it stands. */
export function upToDate(
  { note, faults: named = [], excused }: Admission,
  faults: readonly Fault[],
): Required<Admission> {
  // A finding may since have gained a sentence of advice, or its "a X-Ray Laser" an "n".
  const plain = (text: string): string => text.replace(/\b(a)n /gi, '$1 ');
  const says = ({ message }: Fault, sentence: string): boolean => plain(message).startsWith(plain(sentence));
  return {
    note,
    faults: [...named, ...faults.filter((fault) => excused.some((one) => says(fault, one))).map(excuseFor)],
    excused: excused.filter((sentence) => !faults.some((fault) => says(fault, sentence))),
  };
}

/** The faults that are new, or worse than was allowed. Each excuse serves for one. */
export function unexcused(faults: readonly Fault[], excuses: readonly Excuse[]): Fault[] {
  const unused = excuses.toSorted((a, b) => a.excess - b.excess);
  return faults.filter(({ rule, part, excess }) => {
    const index = unused.findIndex((one) => one.rule === rule && one.part === part && one.excess >= excess);
    if (index >= 0) unused.splice(index, 1);
    return index < 0;
  });
}
