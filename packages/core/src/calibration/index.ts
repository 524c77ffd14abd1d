export { calibrate, type Calibration } from './calibrate';
export type { Population } from './e-step';
export { STEEPEST_SLOPE } from './m-step';
export * from './standard-errors';
