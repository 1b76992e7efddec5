import { pounds } from '@/lib/stats/format';
import { plural } from '@/lib/stats/words';
import { setting } from '../fixes/parts';
import { defineRule, warning } from '../rule';
import { sources } from '../sources';

export const reservedCargo = defineRule({
  id: 'reserved-cargo',
  title: 'Room for the reserved cargo',
  source: sources.classic(51),
  heavySource: sources.heavy,
  check({ design: { reservedCargo: wanted }, figures: { cargo } }, report) {
    if (wanted.weight <= cargo.weight && wanted.spaces <= cargo.spaces) return;
    const possible = {
      weight: Math.min(wanted.weight, cargo.weight),
      spaces: Math.min(wanted.spaces, Math.floor(cargo.spaces)),
    };
    report(
      warning(
        `You reserved ${pounds(wanted.weight)} and ${plural(wanted.spaces, 'space')} for cargo; ${pounds(cargo.weight)} and ${plural(cargo.spaces, 'space')} are left.`,
        {
          path: ['reservedCargo'],
          fixes: () => [setting('Reserve only what is left', ['reservedCargo'], possible)],
        },
      ),
    );
  },
});
