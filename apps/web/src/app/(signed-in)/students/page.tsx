export { StudentListPage as default } from '@/features/students/student-list-page';
