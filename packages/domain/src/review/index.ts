export * from './assign-flags';
export * from './case-report';
export type { SeenFlag } from './change-flags';
export * from './peer-ratios';
export * from './review-flags';
export * from './run-cautions';
export * from './workflow';
