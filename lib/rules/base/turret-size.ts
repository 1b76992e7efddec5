import { bodyIs, mounts, type Body, type Mount } from '@/lib/catalog';
import { an, An } from '@/lib/catalog/article';
import type { Ruleset } from '@/lib/ruleset/resolve';
import { number } from '@/lib/stats/format';
import { plural } from '@/lib/stats/words';
import { mountSpaces } from '@/lib/stats/placement';
import { admitted, otherBodies, removal, setting } from '../fixes/parts';
import { defineRule, error, warning, type Fix } from '../rule';
import { sources } from '../sources';

function largestMount(body: Body, { kind }: Mount, ruleset: Ruleset): number | undefined {
  if (kind === 'pod' || kind === 'rocket-pod') return body.maxPod;
  if (kind === 'rocket-platform') return body.maxPlatform;
  return ruleset.tier === 'classic' && body.tier === 'classic' ? body.maxTurretClassic : body.maxTurret;
}

export const turretSize = defineRule({
  id: 'turret-size',
  title: 'A mount fits its body and holds its weapons',
  source: sources.classic(58),
  heavySource: sources.heavy,
  about: mounts.all,
  check({ units, ruleset }, report) {
    for (const each of units) {
      const { unit, body, at } = each;
      for (const [index, mount] of unit.mounts.entries()) {
        const item = mounts.get(mount.item);
        const largest = largestMount(body, item, ruleset);
        const used = mountSpaces(unit, mount);
        const details = {
          path: at('mounts', index),
          source: item.tier === 'classic' ? undefined : sources.garage,
          fixes: (): Fix[] => [
            ...admitted(ruleset, mounts.all)
              .filter(({ kind, popUp }) => kind === item.kind && popUp === item.popUp)
              .map(({ id, name }) => setting(`Use ${an(name)}`, at('mounts', index, 'item'), id, 'size')),
            ...otherBodies(ruleset, each),
            removal(item.name, at('mounts', index)),
          ],
        };
        if (largest === undefined)
          report(error(`${An(body.name)} cannot carry ${an(item.name)}, or any of its kind.`, details));
        else if (item.holds > largest) {
          // On a heavy body the limit is known only from Combat Garage's screens.
          report(
            (bodyIs(body, 'oversized') && used <= item.holds ? warning : error)(
              `${An(item.name)} is too big: ${an(body.name)} takes one of ${plural(largest, 'space')} at most.`,
              details,
            ),
          );
        } else if (used > item.holds) {
          report(
            error(`The ${item.name} holds ${plural(item.holds, 'space')}, and has ${number(used)} in it.`, {
              ...details,
              excess: used - item.holds,
            }),
          );
        }
      }
    }
  },
});
