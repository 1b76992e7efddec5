/** Which parts a vehicle has, where they sit, and how much each can take. The diagram draws it; combat damages it. */
export * from './fittings';
export * from './order';
export * from './part';
export * from './parts';
export * from './stations';
