export * from './sample-district';
