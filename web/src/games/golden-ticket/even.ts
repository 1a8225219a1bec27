// The edition that evens out the characters.

import type { Shipped } from '../../api/edition';
import { m } from '../../words/message';

export const EVEN: Shipped = {
  label: m.front_edition_even(),
  title: m.front_edition_even_full(),
  // eslint-disable-next-line no-restricted-syntax -- a table's catalogue is known by it
  name: 'Evenly matched (house rule)',
  load: () => import('../../../../editions/golden-ticket-even.toml?raw'),
};
