<!-- Reads each move and prompt to a screen reader. -->
<script lang="ts">
  import type { Told } from '../api/wire';
  import { language } from '../words/language.svelte';
  import { t, type Words } from '../words/message';

  const { log, prompt }: { log: Told[]; prompt: Words } = $props();

  /** More than any one move tells. */
  const KEPT = 40;
  const skipped = $derived(Math.max(0, log.length - KEPT));
</script>

<!-- A live region reads out whatever changes in it, so another language gets new ones, which begin in silence. -->
{#key language.tag}
  <aside class="unseen" aria-label={t.table_announcements_label()}>
    <div role="log" aria-live="polite" data-announce="moves">
      {#each log.slice(skipped) as { text }, index (skipped + index)}<p>{text}</p>{/each}
    </div>
    <p aria-live="polite" aria-atomic="true" data-announce="prompt">{prompt}</p>
  </aside>
{/key}
