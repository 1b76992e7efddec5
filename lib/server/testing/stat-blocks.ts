/** The parts of the rulebook's Killer Kart (Car Wars Classic, p. 60), which it prices at $3,848 and 2,300 lb. */
export function kart({ name = 'Büro Kart', extra = '', totals = '2,300 lbs., $3,848' } = {}): string {
  const parts = 'Subcompact, standard chassis, medium power plant, heavy suspension, four HD tires, driver, MG front';
  return `${name} – ${parts}${extra && `, ${extra}`}. Armor: F5, R3, L3, B3, T2, U2. ${totals}.`;
}

export const UNKNOWN_PART = 'flux capacitor';
