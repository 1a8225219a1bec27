<!-- In the menu: whether this device speaks with no tap. -->
<script lang="ts">
  import { speakUnasked, speech } from '../storage/speech.svelte';
  import Switch from '../ui/Switch.svelte';
  import { m, t } from '../words/message';
  import { speaker } from './speaker.svelte';

  const { board }: { board: boolean } = $props();

  const me = Symbol();
  $effect(() => () => speaker.stop(me));

  function onchange(unasked: boolean): void {
    speakUnasked(unasked);
    speaker.say(me, unasked ? [m.speech_turned_on()] : []);
  }
</script>

{#if speaker.able}
  <Switch
    label={board ? t.speech_board_switch() : t.speech_switch()}
    note={board ? undefined : t.speech_switch_note()}
    checked={speech.unasked}
    {onchange}
  />
{/if}
