import './dataset-import';
import './dataset';
