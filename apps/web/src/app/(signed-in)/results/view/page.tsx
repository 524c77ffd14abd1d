export { ResultPage as default } from '@/features/results/result-page';
