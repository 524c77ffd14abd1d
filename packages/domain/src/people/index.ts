export * from './api-tokens';
export * from './first-admin';
