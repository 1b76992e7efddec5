/** What everyone at the table sees and hears of an event. It never gives armor left, a roll needed, or anything inside. */
import type { CombatEvent } from '@/lib/combat/events';
import type { CombatVehicle } from '@/lib/combat/vehicle';
import { blowInWords, inWords } from '@/lib/combat/words';

/** These say nothing that is not in plain sight. Any event that is not listed, or worded below, is secret. */
const IN_SIGHT: readonly CombatEvent['type'][] = [
  ...(['speed', 'slowed', 'surface', 'lean-out', 'skid-on', 't-stop', 'bootlegger-ends', 'spin'] as const),
  ...(['vault', 'tumble', 'overturned', 'hit', 'torn-off', 'crippled', 'burning', 'exploded'] as const),
  ...(['dropped', 'blowback', 'collision', 'wall'] as const),
];

export function openWords(vehicle: CombatVehicle, event: CombatEvent): string | undefined {
  if (IN_SIGHT.includes(event.type)) return inWords(vehicle, event);
  switch (event.type) {
    case 'start':
      return `Starts at ${event.speed} mph.`;
    case 'control':
      return `${event.rolled ? `Rolls ${event.rolled}: control` : 'Control'} ${event.kept ? 'kept' : 'lost'}.`;
    case 'crash':
      return event.under
        ? undefined
        : `Rolls ${event.rolled} on crash table ${event.table}: ${event.result.name}. ${event.result.text}`;
    case 'damage':
      return event.part.wheel && event.left === 0 ? `${event.part.name} is destroyed.` : undefined;
    case 'crossed':
      return event.counter === 'paint' ? 'Through paint.' : inWords(vehicle, event);
    // A weapon is known once it is fired (Classic p. 55).
    case 'fired':
      return inWords(vehicle, { ...event, left: null });
    case 'miss':
      return event.rolled ? `Rolls ${event.rolled}: a miss.` : 'A miss.';
    case 'strike':
      return `Rolls ${event.rolled}: a hit for ${blowInWords({ damage: event.blow.damage, kind: event.blow.kind })}.`;
    default:
      return undefined;
  }
}
