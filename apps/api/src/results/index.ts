import './result';
import './result-export';
