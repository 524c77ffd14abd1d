import './lesson';
import './lesson-gaming';
