export * from './find-detectors';
export * from './store-detector';
