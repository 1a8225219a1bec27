<!-- The loudspeaker, which reads what it stands beside, or stops. It is never part of a move. -->
<script lang="ts">
  import { tick, untrack } from 'svelte';
  import Loudspeaker from '~icons/ph/speaker-high-fill';
  import Stop from '~icons/ph/stop-fill';
  import { guard } from '../ui/guard';
  import { t } from '../words/message';
  import type { Line } from './lines';
  import { speaker } from './speaker.svelte';

  interface Props {
    place: 'line' | 'dialog' | 'scene';
    lines: () => Line[];
    /** Names what there is to read. The reading stops when that changes. */
    about?: string;
    /** Whether the whole room may hear it, so that a device that is set to reads it with no tap. */
    open?: boolean;
    /** Whether to do without the button. */
    hidden?: boolean;
  }
  const { place, lines, about = '', open = false, hidden = false }: Props = $props();

  const me = Symbol();
  const reading = $derived(speaker.owner === me);
  const subject = $derived(about);
  const unasked = $derived(open && speaker.unasked);

  $effect(() => {
    void subject;
    let isCurrent = unasked;
    // The lines are read off the page, which has to be drawn first.
    if (unasked) void untrack(tick).then(() => isCurrent && speaker.say(me, lines()));
    return () => {
      isCurrent = false;
      speaker.stop(me);
    };
  });
</script>

{#if speaker.able && !hidden}
  <button
    class="button round {place}"
    data-read-aloud
    aria-label={t.speech_button()}
    title={t.speech_button()}
    aria-pressed={reading}
    {@attach guard(`${reading}`, false)}
    onclick={() => (reading ? speaker.stop(me) : speaker.say(me, lines()))}
  >
    {#if reading}<Stop aria-hidden="true" />{:else}<Loudspeaker aria-hidden="true" />{/if}
  </button>
{/if}

<style>
  /* A finger gets all 44 px, and the eye a smaller disc, which leaves room for the words. */
  .button.round {
    z-index: 3;
    border: 4px solid transparent;
    font-size: 21px;
    color: #fff;
    background: #0f7069 padding-box;
    box-shadow: inset 0 0 0 1.5px #bff5ec;
  }
  .line {
    margin: -3px -6px -3px -9px;
  }
  .dialog {
    position: sticky;
    bottom: -8px;
    justify-self: end;
    margin: -14px -8px -8px 0;
  }
  .scene {
    position: absolute;
    inset: calc(env(safe-area-inset-top) + 4px) calc(env(safe-area-inset-right) + 4px) auto auto;
  }
  :global([data-spoken]) {
    outline: 4px solid #19b8aa;
    outline-offset: 1px;
  }
</style>
