export { LessonPage as default } from '@/features/lessons/lesson-page';
