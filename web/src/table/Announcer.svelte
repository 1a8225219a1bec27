<!-- Reads each move and prompt to a screen reader. -->
<script lang="ts">
  import type { Told } from '../api/wire';

  const { log, prompt }: { log: Told[]; prompt: string } = $props();

  /** More than any one move tells. */
  const KEPT = 40;
  const skipped = $derived(Math.max(0, log.length - KEPT));
</script>

<aside class="unseen" aria-label="Announcements">
  <div role="log" aria-live="polite" data-announce="moves">
    {#each log.slice(skipped) as { text }, index (skipped + index)}<p>{text}</p>{/each}
  </div>
  <p aria-live="polite" aria-atomic="true" data-announce="prompt">{prompt}</p>
</aside>
