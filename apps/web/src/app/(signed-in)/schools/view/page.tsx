export { SchoolPage as default } from '@/features/schools/school-page';
