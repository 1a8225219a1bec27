// The unit tests. They have a file of their own because the client is built without its development packages.

import { mergeConfig } from 'vitest/config';
import client from './vite.config.ts';

export default mergeConfig(client, {
  test: { include: ['src/**/*.test.ts'], setupFiles: 'src/words/english.setup.ts' },
});
