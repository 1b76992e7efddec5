/** Plain, legal vehicles as stat blocks. An example adds or swaps only what its rule is about. */

interface Specimen {
  readonly body: string;
  readonly chassis?: string;
  readonly suspension: string;
  readonly plant?: string;
  readonly tires: string;
  readonly crew?: string;
  readonly armor: string;
}

type Maker = (equipment?: string, changes?: Partial<Specimen>) => string;

function specimen(title: string, usual: Specimen): Maker {
  return (equipment, changes) => {
    const { body, chassis, suspension, plant, tires, crew, armor } = { ...usual, ...changes };
    const parts = [body, chassis && `${chassis} chassis`, `${suspension} suspension`, plant, tires, crew, equipment];
    return `${title}${parts.filter(Boolean).join(', ')}. ${armor}.`;
  };
}

const CAR: Specimen = {
  body: 'Sedan',
  chassis: 'standard',
  suspension: 'heavy',
  plant: 'large power plant',
  tires: '4 HD tires',
  crew: 'driver',
  armor: 'Armor: F12, R9, L9, B12, T4, U4',
};

export const car = specimen('Yardstick -- ', CAR);

export const gasCar = specimen('Dipstick -- ', { ...CAR, plant: '200 cid engine, 8-gallon HD tank' });

export const racer = specimen('Stopwatch -- ', { ...CAR, body: 'Can-Am', suspension: 'racing' });

export const cycle = specimen('Plumb Line -- ', {
  body: 'Heavy cycle',
  suspension: 'heavy',
  plant: 'medium cycle power plant',
  tires: '2 HD tires',
  crew: 'cyclist',
  armor: 'Armor: F6, B6',
});

export const trike = specimen('Set Square -- ', {
  ...CAR,
  body: 'Extra-heavy trike',
  plant: 'super trike power plant',
  tires: '3 HD tires',
  crew: 'cyclist',
});

/** To follow a cycle's text. */
export const sidecar = specimen('\n', {
  body: 'Heavy sidecar',
  suspension: 'light',
  tires: 'HD tire',
  armor: 'Armor: F3, R3, L1, B3, T0, U1',
});
