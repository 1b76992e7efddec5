export * from './accessories';
export * from './item';
export * from './sides';
export * from './vehicle';
export * from './weapons';
