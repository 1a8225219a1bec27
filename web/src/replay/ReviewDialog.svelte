<!-- The coach's review, over the replay that it points into. -->
<script lang="ts">
  import Download from '~icons/ph/download-simple-bold';
  import Film from '~icons/ph/film-strip-bold';
  import { messageOf } from '../api/http';
  import Findings from '../review/Findings.svelte';
  import type { Moment } from '../review/moment';
  import Dialog from '../ui/Dialog.svelte';
  import { downloadRecord } from '../ui/download';
  import { t } from '../words/message';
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

<Dialog title={t.review_title()} {onclose}>
  <RematchNotice rematch={replay.rematch} />
  {#await replay.review()}
    <p role="status">{t.review_working()}</p>
  {:then review}
    <Findings {review} bind:seat={replay.reviewed} {onshow} />
  {:catch error}
    <p role="alert">{messageOf(error)}</p>
  {/await}
  <div>
    <button class="button" onclick={() => (onclose(), replay.seek(0))}>
      <Film aria-hidden="true" />{t.replay_title()}
    </button>
    <button class="button" onclick={() => downloadRecord(replay.catalog.game, replay.record)}>
      <Download aria-hidden="true" />{t.replay_record()}
    </button>
  </div>
</Dialog>

<style>
  div {
    display: grid;
    grid-template-columns: 1fr 1fr;
    gap: 8px;
  }
</style>
