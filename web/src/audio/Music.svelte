<!-- Plays a game's tune while it is wanted and the page is in sight, and gives way to the voice. -->
<script lang="ts">
  import { speaker } from '../speech/speaker.svelte';
  import { music, wantsMusic } from '../storage/music.svelte';
  import { Band } from './band';
  import { audioContext } from './context';
  import type { Tune } from './tune';

  const { tune, board }: { tune: Tune; board: boolean } = $props();

  let hidden = $state(document.hidden);
  let band = $state.raw<Band>();
  const playing = $derived(wantsMusic(board) && !hidden);

  $effect(() => {
    if (!playing) return;
    let started: Band | undefined;
    const timer = setInterval(() => {
      const context = audioContext();
      if (context) band = started ??= new Band(context, tune, Date.now());
      started?.keepUp();
    }, 250);
    return () => {
      clearInterval(timer);
      band = undefined;
      started?.fadeTo(0, 0.1);
      setTimeout(() => started?.disconnect(), 300);
    };
  });

  // It comes back slowly, so that it does not leap up between two sentences.
  $effect(() => (speaker.owner ? band?.fadeTo(music.volume / 3, 0.15) : band?.fadeTo(music.volume, 1)));
</script>

<svelte:document onvisibilitychange={() => (hidden = document.hidden)} />
