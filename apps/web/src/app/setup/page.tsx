export { SetupPage as default } from '@/features/sign-in/setup-page';
