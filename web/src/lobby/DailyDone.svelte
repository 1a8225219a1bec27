<!-- Today's deal once it has been played: the result, the calendar, and another go for practice. -->
<script lang="ts">
  import { messageOf } from '../api/http';
  import { loadGame } from '../games';
  import { beginDaily } from './begin';
  import { pastGames } from '../storage/past';
  import Dialog from '../ui/Dialog.svelte';
  import { guard } from '../ui/guard';
  import { attempt } from '../ui/toast.svelte';
  import { t } from '../words/message';
  import Calendar from '../daily/Calendar.svelte';
  import { countedDays } from '../daily/days';

  const { id, onclose }: { id: string; onclose: () => void } = $props();
  const played = $derived(countedDays(pastGames().filter(({ game }) => game === id)));
</script>

{#await loadGame(id) then game}
  <Dialog title={t.front_todays_deal()} {onclose}>
    <Calendar {game} {played} />
    <button class="button" data-practise {@attach guard('', false)} onclick={() => attempt(() => beginDaily(id))}>
      {t.lobby_daily_practise()}
    </button>
  </Dialog>
{:catch error}
  <Dialog title={t.front_todays_deal()} {onclose}><p role="alert">{messageOf(error)}</p></Dialog>
{/await}
