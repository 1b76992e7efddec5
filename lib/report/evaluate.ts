import { bodyIs } from '@/lib/catalog';
import type { Design, Path } from '@/lib/design/schema';
import { rulesFor } from '@/lib/rules';
import { contextOf } from '@/lib/rules/context';
import type { Context, Fix, Overrun, Rule } from '@/lib/rules/rule';
import type { Severity } from '@/lib/ruleset/packs';
import type { Ruleset } from '@/lib/ruleset/resolve';
import { figuresOf, type Figures } from '@/lib/stats/figures';
import type { Verdict } from './report';

export interface Finding {
  readonly rule: string;
  readonly severity: Severity;
  readonly message: string;
  readonly path: Path;
  readonly source: string;
  /** Untried candidates. `fixesFor` gives the ones that work. */
  readonly proposeFixes?: () => Fix[];
  readonly overrun?: Overrun;
  /** How large the fault is, where it has a size. */
  readonly excess?: number;
}

export interface Evaluation {
  readonly design: Design;
  readonly ruleset: Ruleset;
  readonly figures: Figures;
  /** Errors, then warnings, then notes. */
  readonly findings: readonly Finding[];
  /** It breaks no rule. Only `verdict` says whether it may be stamped so. */
  readonly legal: boolean;
  readonly verdict: Verdict;
}

const ORDER: Readonly<Record<Severity, number>> = { error: 0, warning: 1, note: 2 };

function sourceAt({ source, heavySource }: Rule, { lead, units }: Context, [root, index]: Path): string {
  const { body } = (root === 'units' && units[Number(index)]) || lead;
  return heavySource && bodyIs(body, 'oversized') ? heavySource : source;
}

/** Prices a well-formed design and runs every rule that is on. It never changes the design. */
export function evaluate(design: Design, ruleset: Ruleset): Evaluation {
  return judge(design, ruleset, figuresOf(design, ruleset));
}

/** As `evaluate`, but the rules run only once their result is read, so that the totals need not wait for them. */
export function evaluateLazily(design: Design, ruleset: Ruleset): Evaluation {
  const figures = figuresOf(design, ruleset);
  let judged: Evaluation | undefined;
  const whole = (): Evaluation => (judged ??= judge(design, ruleset, figures));
  return {
    design,
    ruleset,
    figures,
    get findings() {
      return whole().findings;
    },
    get legal() {
      return whole().legal;
    },
    get verdict() {
      return whole().verdict;
    },
  };
}

function judge(design: Design, ruleset: Ruleset, figures: Figures): Evaluation {
  const context = contextOf(design, ruleset, figures);
  const findings: Finding[] = [];
  for (const rule of rulesFor(ruleset, context.parts)) {
    rule.check(
      context,
      ({ severity, message, path, source = sourceAt(rule, context, path), fixes, overrun, excess }) => {
        findings.push({
          rule: rule.id,
          severity: ruleset.severities[rule.id] ?? severity,
          message,
          path,
          source,
          proposeFixes: fixes,
          overrun,
          excess: excess ?? overrun?.excess,
        });
      },
    );
  }
  findings.sort((a, b) => ORDER[a.severity] - ORDER[b.severity]);
  const legal = findings[0]?.severity !== 'error';
  const verdict = !legal ? 'illegal' : design.doubts?.length ? 'incomplete' : 'legal';
  return { design, ruleset, figures, findings, legal, verdict };
}
