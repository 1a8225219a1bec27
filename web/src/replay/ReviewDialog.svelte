<!-- The coach's review, over the replay that it points into. -->
<script lang="ts">
  import { messageOf } from '../api/http';
  import Findings from '../review/Findings.svelte';
  import Dialog from '../ui/Dialog.svelte';
  import type { ReplayTable } from './replay.svelte';

  const { replay }: { replay: ReplayTable<unknown, unknown> } = $props();

  const onclose = (): void => void (replay.reviewing = false);

  function onshow(step: number): void {
    onclose();
    void replay.seek(step);
  }
</script>

<Dialog title="How it went" wide {onclose}>
  {#await replay.review()}
    <p role="status">The coach is going through the game…</p>
  {:then review}
    <Findings {review} bind:seat={replay.reviewed} {onshow} />
  {:catch error}
    <p role="alert">{messageOf(error)}</p>
  {/await}
</Dialog>
