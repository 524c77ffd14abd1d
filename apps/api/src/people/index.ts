import './access-link';
import './api-token';
import './first-admin';
import './role';
import './student-record';
import './user';
import './user-mutations';
