export * from './bulk';
export * from './database';
export * from './generated/client';
export { LANES, type Lane } from './queue';
export * from './storage-error';
