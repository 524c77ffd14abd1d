import './access-link';
import './api-token';
import './first-admin';
import './role';
import './user';
import './user-mutations';
