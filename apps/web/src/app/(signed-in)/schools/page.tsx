export { SchoolListPage as default } from '@/features/schools/school-list-page';
