const UNITS =
  'zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen';
export const TENS_WORDS = 'twenty thirty forty fifty sixty seventy eighty ninety'.split(' ');

export const NUMBER_WORDS: ReadonlyMap<string, number> = new Map([
  ...UNITS.split(' ').map((word, index) => [word, index] as const),
  ...TENS_WORDS.map((word, index) => [word, 20 + 10 * index] as const),
]);

function byOtherSpelling(table: Readonly<Record<string, string>>): ReadonlyMap<string, string> {
  return new Map(
    Object.entries(table).flatMap(([word, others]) => others.split(' ').map((other) => [other, word] as const)),
  );
}

/** A full stop after one of these need not end a sentence. */
export const ABBREVIATIONS = byOtherSpelling({
  heavy: 'hvy hv', extraheavy: 'xhvy xheavy xh xhv exhvy', medium: 'med', light: 'lt lgt', large: 'lg lrg lge', small: 'sm sml',
  standard: 'std stnd', improved: 'imp impr', suspension: 'susp sus', chassis: 'chas chass ch', cycle: 'cyc', reversed: 'rev', point: 'pt',
  points: 'pts', gallon: 'gal', gallons: 'gals', space: 'sp spc', spaces: 'spcs sps', acceleration: 'accel acc', speed: 'spd',
  weight: 'wt wgt', magazine: 'mag', magazines: 'mags', division: 'div', round: 'rd rnd', rounds: 'rds rnds', extra: 'xtra',
  weapon: 'wpn', weapons: 'wpns', engine: 'eng', each: 'ea', lb: 'lb', lbs: 'lbs', x: 'x', ex: 'ex', ext: 'ext', st: 'st',
  pass: 'pass', econ: 'econ', det: 'det', prox: 'prox', inc: 'inc', exp: 'exp', reg: 'reg', cu: 'cu', in: 'in', max: 'max',
  approx: 'approx', lux: 'lux', sub: 'sub', nav: 'nav', ft: 'ft', front: 'frnt frt', driver: 'dr dvr drv drvr', gunner: 'gnr',
  targeting: 'tgt targ', rocket: 'rkt', rockets: 'rkts', linked: 'lnkd', turret: 'trt', including: 'incl', mr: 'mr', comp: 'comp', fr: 'fr', bk: 'bk', link: 'lnk', sloped: 'slpd', super: 'spr supr',
}); // prettier-ignore

export const OTHER_SPELLINGS = byOtherSpelling({
  heavyduty: 'hd', armor: 'armour', armored: 'armoured', tire: 'tyre', tires: 'tyres', cycle: 'motorcycle bike motorbike',
  reversed: 'reverse', lb: 'pound', lbs: 'pounds', aluminum: 'aluminium', defense: 'defence', defenses: 'defences',
  duelling: 'dueling', carburetor: 'carburettor', targeting: 'targetting', barreled: 'barrelled', duellists: 'duelists',
  res: 'resolution', spray: 'sprayer', sprays: 'sprayers', and: 'n', without: 'wo',
}); // prettier-ignore
