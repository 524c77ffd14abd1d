export * from './flag-rates';
export * from './group-test';
export * from './groups';
export * from './item-signal';
export * from './known-cases';
export * from './null-check';
