// What a request comes to when the engine stops under it.

import { ApiError } from '../api/http';
import { m } from '../words/message';

export class Crash extends ApiError {
  constructor() {
    super(500, m.front_site_stopped());
  }
}
