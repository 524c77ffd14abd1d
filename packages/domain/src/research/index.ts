export * from './disclosure';
export * from './research-policy';
export * from './small-groups';
