export { StudentPage as default } from '@/features/students/student-page';
