export * from './categories';
export * from './exam';
export * from './fit-items';
export * from './item-table';
export * from './select-sittings';
