import { decodeLink, type LinkProblem } from '@/lib/design/link';
import { withDoubts } from '@/lib/report/doubts';
import { resolveRuleset, RulesError, type Ruleset } from '@/lib/ruleset/resolve';
import { vehicleOf, type InputVehicle } from './input';

export type OpenedLink = { ok: true; vehicle: InputVehicle; ruleset: Ruleset } | LinkProblem;

/** The vehicle in a self-contained link's fragment, with its rules. */
export function openLink(fragment: string): OpenedLink {
  const decoded = decodeLink(fragment);
  if (!decoded.ok) return decoded;
  const { design, unread = [], rules, division } = decoded.contents;
  const vehicle = vehicleOf(withDoubts(design, { unread: [...unread] }));
  try {
    return { ok: true, vehicle, ruleset: resolveRuleset({ rules, division }) };
  } catch (error) {
    if (!(error instanceof RulesError)) throw error;
    const cause = error.field === 'rules' ? 'newer' : 'damaged';
    return { ok: false, cause, message: `This link names rules that this Scrutineer cannot apply. ${error.message}` };
  }
}
