export * from './definition';
export * from './settings-fields';
export * from './strength';
