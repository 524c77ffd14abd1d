import './sitting-evidence';
import './statistics';
