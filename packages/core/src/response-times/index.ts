export * from './lognormal';
export * from './rapid-guessing';
export * from './speed-link';
export * from './time-statistics';
