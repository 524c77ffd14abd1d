export { LessonListPage as default } from '@/features/lessons/lesson-list-page';
