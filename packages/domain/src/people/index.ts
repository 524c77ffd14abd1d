export * from './access-links';
export * from './api-tokens';
export * from './credentials';
export * from './find-people';
export * from './first-admin';
export * from './manage-people';
