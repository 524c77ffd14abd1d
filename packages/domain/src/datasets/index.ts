export * from './find-datasets';
export * from './import-dataset';
export * from './import-job';
export * from './store-records';
