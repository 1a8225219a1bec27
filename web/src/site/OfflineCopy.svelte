<!-- Says whether the games will work here with no signal. -->
<script lang="ts">
  import { isAppleBrowser } from '../ui/apple';
  import { m, type Words } from '../words/message';
  import { hasWebAssembly } from './downloads';
  import type { Copy } from './offline';
  import { status } from './status.svelte';

  const WORDS: Record<Copy, Words> = {
    fetching: m.front_site_saving(),
    kept: isAppleBrowser ? m.front_site_kept_in_browser() : m.front_site_kept(),
    failed: m.front_site_failed(),
    full: m.front_site_full(),
    unable: m.front_site_unable(),
  };
</script>

<span aria-live="polite">{status.copy && hasWebAssembly ? WORDS[status.copy] : '\u00a0'}</span>
