export { DetectorListPage as default } from '@/features/detectors/detector-list-page';
