export * from './lognormal';
export * from './rapid-guessing';
export * from './time-statistics';
