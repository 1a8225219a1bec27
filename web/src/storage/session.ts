// This tab's own storage, for a form that checks what it is given by itself.

import * as v from 'valibot';
import { loadSession as loadChecked } from './local';

export { saveSession } from './local';

export const loadSession = (key: string): unknown => loadChecked(key, v.unknown());
