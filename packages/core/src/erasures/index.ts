export * from './change-fit';
export * from './changed-answers';
export * from './erasure-index';
export * from './honest-changes';
