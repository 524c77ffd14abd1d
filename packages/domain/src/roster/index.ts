export * from './deactivated-students';
export * from './known-places';
export * from './plan-roster';
export * from './roster-settings';
export * from './store-roster';
