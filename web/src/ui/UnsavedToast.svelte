<!-- Says so when the browser's storage will not take something, on whatever page that happens. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { unsaved } from '../storage/unsaved.svelte';
  import { say } from './toast.svelte';

  /** By the first word of the key. A table's own page has more to say about its seats. */
  const LOST: Record<string, string | null> = {
    table: null,
    joining: null,
    past: 'this game’s result',
    record: 'this game’s result',
    draft: 'a half-made move',
  };
  const told: string[] = [];

  $effect(() => {
    const key = unsaved.latest;
    const what = LOST[key.split('.')[0] ?? ''];
    if (!key || what === null || told.includes(key)) return;
    told.push(key);
    untrack(() => say(`This browser’s storage is off or full, so ${what ?? 'that'} lasts only as long as this page.`));
  });
</script>
