import './detector';
import './gaming-evidence';
