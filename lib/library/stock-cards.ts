import { evaluate } from '@/lib/report/evaluate';
import { resolveRuleset } from '@/lib/ruleset/resolve';
import { stockVehicles } from '@/lib/stock';
import { cardOf, termsOfCard, type Card } from './card';

export interface StockCard {
  readonly id: string;
  readonly card: Card;
  /** With spaces between. */
  readonly terms: string;
}

/** Worked out as the page is built, so that the browser needs neither the reader nor the rules to search the stock. */
export function stockCards(): StockCard[] {
  return stockVehicles().flatMap((vehicle) => {
    const evaluation = evaluate(vehicle.design, resolveRuleset(vehicle));
    const card = cardOf(evaluation, vehicle.advice);
    return card ? { id: vehicle.id, card, terms: termsOfCard(evaluation, vehicle.advice).join(' ') } : [];
  });
}
