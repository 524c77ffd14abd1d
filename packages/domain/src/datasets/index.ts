export * from './confirm-import';
export * from './dataset-files';
export * from './file-guides';
export * from './find-datasets';
export * from './formats';
export * from './import-dataset';
export * from './import-job';
export type { ImportPreview } from './preview';
export * from './store-records';
