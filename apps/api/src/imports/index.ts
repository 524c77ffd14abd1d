import './dataset-format';
import './import-mutations';
import './import-preview';
