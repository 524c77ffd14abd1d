import './analysis-method';
import './run-mutations';
import './run-tables';
import './run';
