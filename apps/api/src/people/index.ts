import './api-token';
import './first-admin';
import './role';
