import './school';
import './student';
import './student-work';
