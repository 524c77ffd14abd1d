export * from './cholesky';
export * from './fixed-point';
export * from './logistic';
export * from './nelder-mead';
export * from './normal';
export * from './random';
