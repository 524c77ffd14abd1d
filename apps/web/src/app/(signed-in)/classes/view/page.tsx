export { ClassPage as default } from '@/features/schools/class-page';
