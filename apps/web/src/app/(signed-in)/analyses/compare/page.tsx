export { ComparisonPage as default } from '@/features/research/comparison-page';
