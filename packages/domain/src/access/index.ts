export * from './caller';
export * from './errors';
export * from './identify';
export * from './once';
export * from './permissions';
export * from './secrets';
export * from './visibility';
