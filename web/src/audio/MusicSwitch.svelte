<!-- In the menu: whether this device plays music, and how loudly. -->
<script lang="ts">
  import { QUIETEST, changeMusic, music, wantsMusic } from '../storage/music.svelte';
  import Switch from '../ui/Switch.svelte';
  import { t } from '../words/message';

  const { board }: { board: boolean } = $props();
</script>

<Switch label={t.table_music_switch()} checked={wantsMusic(board)} onchange={(on) => changeMusic({ on })} />
{#if wantsMusic(board)}
  <label>
    {t.table_music_volume()}
    <input
      type="range"
      min={QUIETEST}
      max="1"
      step="0.1"
      value={music.volume}
      oninput={(event) => changeMusic({ volume: event.currentTarget.valueAsNumber })}
    />
  </label>
{/if}

<style>
  label {
    display: flex;
    align-items: center;
    justify-content: space-between;
    gap: 1rem;
  }
  input {
    flex: 0 1 50%;
    min-width: 0;
    height: 44px;
    margin: 0;
    accent-color: #1f9d63;
    cursor: pointer;
  }
</style>
