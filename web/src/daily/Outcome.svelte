<!-- One go at a daily deal: its score beside par, its picture, and the button that shares them. -->
<script lang="ts">
  import { onMount, type Snippet } from 'svelte';
  import Share from '~icons/ph/share-network-bold';
  import { api } from '../api/http';
  import type { LanStatus } from '../api/wire';
  import { sharedOrigin } from '../ui/reach';
  import { href } from '../router.svelte';
  import type { AnyGame } from '../table/game';
  import { share } from '../ui/share';
  import { t } from '../words/message';
  import type { DailyGame } from './days';
  import { sharedText, verdictOf } from './verdict';

  const { game, go, children }: { game: AnyGame; go: DailyGame; children?: Snippet } = $props();

  // Asked beforehand, since a share sheet opens only straight after a tap.
  let reach: LanStatus | null = null;
  onMount(async () => void (reach = await api.reach().catch(() => null)));

  function shareIt(): void {
    const origin = sharedOrigin(reach);
    void share(sharedText(game, go, origin && origin + href('/')));
  }
</script>

<div class="outcome" data-daily>
  <p>{verdictOf(game, go)}</p>
  <div>
    <span aria-hidden="true">{go.daily.picture}</span>
    {@render children?.()}
  </div>
  <button class="button" onclick={shareIt}><Share aria-hidden="true" />{t.table_daily_share()}</button>
  {#if go.daily.picture}<p class="key" aria-hidden="true">{game.pictureKey}</p>{/if}
</div>

<style>
  .outcome {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto;
    align-items: center;
    gap: 4px 10px;
    font-weight: 800;
    line-height: 1.15;
    text-align: left;
  }
  p {
    grid-column: 1 / -1;
  }
  .key {
    font-size: 0.75rem;
    font-weight: 600;
  }
  span {
    display: block;
    font-size: 0.875rem;
    line-height: 1.3;
  }
</style>
