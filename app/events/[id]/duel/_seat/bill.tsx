import type { ReactNode } from 'react';
import type { Bill, Charge } from '@/lib/combat/repairs';
import { dollars } from '@/lib/stats/format';

type Row = Pick<Charge, 'name' | 'detail' | 'cost'>;

function Charges({ title, rows, sum }: { title: string; rows: readonly Row[]; sum: Row }): ReactNode {
  return (
    <table className="w-full text-left text-sm">
      <caption className="caption text-left">{title}</caption>
      <tbody>
        {[...rows, sum].map(({ name, detail, cost }, nth) => (
          <tr key={nth} className="border-t align-top last:font-semibold">
            <th scope="row" className="py-1.5 pr-3 [font-weight:inherit] wrap-anywhere">
              {name} <span className="text-muted block text-xs font-normal">{detail}</span>
            </th>
            <td className="py-1.5 text-right">{dollars(cost)}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

export function BillTables({ bill }: { bill: Bill }): ReactNode {
  const ownWork = bill.repairCost > 0 ? `${dollars(bill.ownWorkCost)} if you do the work` : '';
  const worth = bill.burned
    ? 'It has burned, and that leaves nothing to salvage.'
    : 'Less its repairs and the ammunition used.';
  return (
    <div className="grid grid-cols-1 gap-4">
      <Charges
        title="Repairs"
        rows={bill.repairs}
        sum={{ name: 'Repair bill', detail: ownWork, cost: bill.repairCost }}
      />
      <Charges
        title="Ammunition used"
        rows={bill.ammunition}
        sum={{ name: 'To reload', detail: '', cost: bill.ammunitionCost }}
      />
      <Charges
        title="Salvage"
        rows={[{ name: 'Cost when new', detail: '', cost: bill.originalCost }]}
        sum={{
          name: 'Salvage value',
          detail: `${worth} It sells for ${dollars(bill.sellsFor)}.`,
          cost: bill.salvageValue,
        }}
      />
      <p className="text-muted text-xs">Car Wars Classic, p. 52.</p>
    </div>
  );
}
