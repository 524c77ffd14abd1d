export { DetectorPage as default } from '@/features/detectors/detector-page';
