<!-- Says so when the browser's storage will not take something, on whatever page that happens. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { unsaved } from '../storage/unsaved.svelte';
  import { m, type Words } from '../words/message';
  import { say } from './toast.svelte';

  /** By the first word of the key. A table's own page has more to say about its seats. */
  const LOST: Record<string, Words | null> = {
    table: null,
    joining: null,
    past: m.front_unsaved_result(),
    record: m.front_unsaved_result(),
    draft: m.front_unsaved_move(),
  };
  const told: string[] = [];

  $effect(() => {
    const key = unsaved.latest;
    const words = LOST[key.split('.')[0] ?? ''];
    if (!key || words === null || told.includes(key)) return;
    told.push(key);
    untrack(() => say(words ?? m.front_unsaved_other()));
  });
</script>
