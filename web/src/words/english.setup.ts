// The unit tests read English.

import { filesOf } from '../../languages';
import { install } from './language.svelte';
import { Phrasebook } from './phrasebook';

install(new Phrasebook('en', [...filesOf('en').values()]), true);
