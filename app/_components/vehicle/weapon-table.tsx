import type { ReactNode } from 'react';
import type { Design } from '@/lib/design/schema';
import { armamentOf } from '@/lib/stats/armament';

const NONE = '–';

export function WeaponTable({ design }: { design: Design }): ReactNode {
  return (
    <table
      aria-label="Weapons"
      className="w-full text-left text-sm [&_td]:pl-3 [&_td]:text-right [&_tr>*]:py-1.5 [&_tr>*]:align-top"
    >
      <thead className="caption whitespace-nowrap [&_th+th]:pl-3 [&_th+th]:text-right">
        <tr>
          <th>Weapon</th>
          <th>To hit</th>
          <th>Damage</th>
          <th>Shots</th>
        </tr>
      </thead>
      <tbody className="*:border-t">
        {armamentOf(design).map(({ count, name, detail, toHit, damage, shots }, index) => (
          <tr key={index}>
            <th scope="row" className="font-medium">
              {count > 1 && `${count} × `}
              {name} <span className="text-muted font-normal">{detail}</span>
            </th>
            <td>{toHit ?? NONE}</td>
            <td>{damage ?? NONE}</td>
            <td>{shots ?? NONE}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
