export * from './stage-upload';
