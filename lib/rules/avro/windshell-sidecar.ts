import { accessories, isWindshell } from '@/lib/catalog';
import type { Change } from '@/lib/design/edits';
import { isSidecar, unitAt } from '@/lib/design/queries';
import { removal } from '../fixes/parts';
import { defineRule, fix, warning } from '../rule';
import { sources } from '../sources';

/** A warning by itself. The AVRO pack makes it an error. */
export const windshellSidecar = defineRule({
  id: 'windshell-sidecar',
  title: 'No sidecar with a windshell',
  source: sources.avro('Cycle Windshells & Sidecars'),
  about: accessories.all.filter(isWindshell),
  check({ fitted, units }, report) {
    const windshell = fitted.find(({ item }) => isWindshell(item));
    const attached = windshell && units.slice(1).find(({ unit }) => isSidecar(unit));
    if (!attached) return;
    const removeWindshell: Change = (draft) => {
      const unit = unitAt(draft, windshell.unitIndex);
      unit.fittings = unit.fittings.filter(({ item }) => !accessories.get(item).windshell);
    };
    report(
      warning('This cycle has both a windshell and a sidecar. It may have one or the other.', {
        path: windshell.path,
        fixes: () => [fix('Remove the windshell', removeWindshell), removal('sidecar', attached.at())],
      }),
    );
  },
});
