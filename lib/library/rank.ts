import type { ReportStats } from '@/lib/report/report';
import type { Ranked } from './order';

export function figuresToSort({ cost, armorPoints, topSpeed }: ReportStats): Pick<Ranked, 'cost' | 'armor' | 'speed'> {
  return { cost, armor: armorPoints, speed: topSpeed ?? 0 };
}
