import './detector';
import './detector-import';
import './gaming-evidence';
