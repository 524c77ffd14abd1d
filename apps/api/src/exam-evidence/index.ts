import './score-difference';
import './sitting-evidence';
