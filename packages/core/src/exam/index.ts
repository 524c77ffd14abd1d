export * from './exam';
export * from './fit-items';
export * from './item-table';
