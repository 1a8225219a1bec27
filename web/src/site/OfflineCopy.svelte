<!-- Says whether the games will work here with no signal. -->
<script lang="ts">
  import { isAppleBrowser } from '../ui/apple';
  import { hasWebAssembly } from './downloads';
  import type { Copy } from './offline';
  import { status } from './status.svelte';

  const WORDS: Record<Copy, string> = {
    fetching: 'Saving both games for when there is no signal…',
    kept: `Both games now work with no signal${isAppleBrowser ? ', in this browser' : ''}.`,
    failed: 'The games still need a signal: saving them failed. Trying again…',
    full: 'The games need a signal: this device has no room to save them.',
    unable: 'The games need a signal: this browser cannot save them.',
  };
</script>

<span aria-live="polite">{status.copy && hasWebAssembly ? WORDS[status.copy] : '\u00a0'}</span>
