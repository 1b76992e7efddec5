import type { Severity } from '@/lib/ruleset/packs';
import type { RulesChoice } from '@/lib/ruleset/resolve';

export interface FigureTable {
  readonly caption: string;
  readonly headings: readonly string[];
  readonly rows: readonly (readonly string[])[];
}

export interface Prose {
  /** What the source says, in our words. A blank line starts a paragraph. */
  readonly text: string;
  /** What we decided where the source is silent or the sources disagree. */
  readonly readings?: readonly string[];
  readonly table?: FigureTable;
}

/** Two stat blocks that differ in what one rule looks at. */
export interface Example extends Pick<RulesChoice, 'rules' | 'division'> {
  /** What the rule gives the first of them. */
  readonly gives: Severity;
  readonly triggers: string;
  readonly passes: string;
}

/** The prose for a rule object, which has the title and the source. */
export type Explanation = Prose & Example;

export type Explanations = Readonly<Record<string, Explanation>>;

/** An entry that no rule object stands behind, such as a ruling on play. */
export interface Topic extends Prose {
  /** Its anchor on the page. */
  readonly id: string;
  readonly title: string;
  readonly source: string;
}

export interface ReferenceEntry extends Topic {
  readonly example?: Example & { readonly label: string };
}

export interface ReferenceSection {
  readonly id: string;
  readonly title: string;
  readonly intro: string;
  readonly entries: readonly ReferenceEntry[];
}
