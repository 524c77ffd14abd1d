export * from './cursors';
export * from './page';
export * from './paginate';
