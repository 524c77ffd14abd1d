export { HomePage as default } from '@/features/overview/home-page';
