export * from './erasure-index';
export * from './honest-changes';
