export { DatasetListPage as default } from '@/features/datasets/dataset-list-page';
