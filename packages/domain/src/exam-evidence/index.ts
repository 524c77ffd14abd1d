export * from './sitting-evidence';
