import './school';
import './student';
