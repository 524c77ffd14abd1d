export * from './backup/restore-backup';
export * from './backup/write-backup';
export * from './bulk';
export { openConnection, type DatabaseLocation } from './connection';
export * from './database';
export * from './generated/client';
export { LANES, type Lane } from './queue';
export * from './storage-error';
