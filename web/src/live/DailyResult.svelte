<!-- After a daily deal: how it went, and the streak. -->
<script lang="ts">
  import { countedDays, streakOf, type DailyGame } from '../daily/days';
  import Outcome from '../daily/Outcome.svelte';
  import { today } from '../ui/dates';
  import { isPractice } from '../storage/daily';
  import type { PastGame } from '../storage/past';
  import type { AnyGame } from '../table/game';
  import { t } from '../words/message';

  interface Props {
    game: AnyGame;
    go: DailyGame;
    /** This game's other past games. */
    others: (PastGame & { id: string })[];
  }
  const { game, go, others }: Props = $props();
  const streak = $derived(isPractice(go) ? 0 : streakOf(countedDays([go, ...others]), today()));
</script>

<div class="panel">
  <Outcome {game} {go}>
    {#if streak > 1}<small>{t.table_daily_streak({ count: streak })}</small>{/if}
  </Outcome>
</div>

<style>
  div {
    padding: 8px 8px 8px 12px;
  }
  small {
    color: var(--gold);
  }
</style>
