import { keywords } from '../lexicon';
import { IGNORE, type Production } from './production';

/** The verbs that bring in a trailer. */
export const TOWS = 'towing|tows|pulling|pulls|hauling|hauls';

/** The glue of plain prose, which says nothing about the vehicle. */
const FILLERS = keywords(
  'a|an|the|another|a second|it|its|this|is|are|has|have|having|with|and|also|plus|as well as|of|on|in|by|for|to|at|each|only|all|both|which|that|' +
    'mounts|mounted|mounting|carries|carrying|equipped|armed|fitted|powered|protected|rides|runs|rolls|uses|features|comes|built|' +
    `${TOWS}|hitched to|wearing|wears|seats|crewed|driven|car|vehicle|panic button|none|no turret|no weapons|no power plant|no accessories`,
);

const HEADINGS = keywords(
  'body|type|frame|crew|weapons|weaponry|armament|accessories|weighted accessories|unweighted accessories|equipment|extras|' +
    'other|misc|protection|defenses|links|performance|stats|dischargers|skills|mods|modifications|electronics',
);

export const filler: Production = (cursor) => cursor.take(FILLERS) && IGNORE;

export const sectionHeading: Production = (cursor, state) =>
  cursor.take(HEADINGS) &&
  (cursor.mark(':') || cursor.peek()?.kind !== 'word') &&
  (() => (state.subject = state.section = state.openMounts = state.openSide = undefined));
