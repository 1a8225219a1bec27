<!-- The coach's review, over the replay that it points into. -->
<script lang="ts">
  import { messageOf } from '../api/http';
  import Findings from '../review/Findings.svelte';
  import type { Moment } from '../review/moment';
  import Dialog from '../ui/Dialog.svelte';
  import RematchNotice from './RematchNotice.svelte';
  import type { ReplayTable } from './replay.svelte';

  const { replay }: { replay: ReplayTable<unknown, unknown> } = $props();

  const onclose = (): void => void ([replay.reviewing, replay.moment] = [false, null]);

  function onshow(moment: Moment): void {
    onclose();
    replay.moment = moment;
    void replay.seek(moment.step);
  }
</script>

<Dialog title="How it went" wide {onclose}>
  <RematchNotice rematch={replay.rematch} />
  {#await replay.review()}
    <p role="status">The coach is going through the game…</p>
  {:then review}
    <Findings {review} bind:seat={replay.reviewed} {onshow} />
  {:catch error}
    <p role="alert">{messageOf(error)}</p>
  {/await}
</Dialog>
