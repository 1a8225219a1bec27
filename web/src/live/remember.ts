export { remember } from '../lobby/remember';
