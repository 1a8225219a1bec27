// Requests to a server.

import { passphraseHeader } from './passphrase';
import type { Transport } from './transport';

export const network: Pick<Transport, 'request'> = {
  request: (method, path, body, token, signal, messages) =>
    fetch(`/api/${path}`, {
      method,
      headers: {
        'content-type': 'application/json',
        ...passphraseHeader(),
        ...(messages && { 'storytable-words': 'messages' }),
        ...(token && { authorization: `Bearer ${token}` }),
      },
      body,
      signal,
    }),
};
