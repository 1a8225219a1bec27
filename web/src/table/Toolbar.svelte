<!-- The menu, the rules, the log and undo, around a game's own counters. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import Undo from '~icons/ph/arrow-u-up-left-bold';
  import Home from '~icons/ph/house-bold';
  import List from '~icons/ph/list-bold';
  import Question from '~icons/ph/question-mark-bold';
  import MusicSwitch from '../audio/MusicSwitch.svelte';
  import { href } from '../router.svelte';
  import SpeechSwitch from '../speech/SpeechSwitch.svelte';
  import { change, chooseTips, settings } from '../storage/settings.svelte';
  import Dialog from '../ui/Dialog.svelte';
  import { guard } from '../ui/guard';
  import LanguagePicker from '../ui/LanguagePicker.svelte';
  import Switch from '../ui/Switch.svelte';
  import { say } from '../ui/toast.svelte';
  import { m, t } from '../words/message';
  import Log from './Log.svelte';
  import Rules from './Rules.svelte';
  import { getTable, showsTips } from './model';

  interface Props {
    middle: Snippet;
    /** It is given the way to close the menu. */
    menu?: Snippet<[() => void]>;
  }
  const { middle, menu }: Props = $props();
  const table = getTable();
  const { controls, game, catalog } = table;

  let dialog = $state<'menu' | 'rules' | null>(null);
  const onclose = (): void => void (dialog = null);

  const undoBy = $derived(controls.state.tag === 'choosing' ? table.undoBy : undefined);
  const canUndo = $derived(undoBy !== undefined || controls.cancellable);
  function undo(): void {
    if (controls.cancellable) controls.send({ tag: 'cancel' });
    else if (undoBy !== undefined) controls.send({ tag: 'undo', seat: undoBy });
    else say(table.log.length > 0 ? m.table_nothing_to_undo() : m.table_no_move_yet());
  }
</script>

<div class="toolbar">
  <button
    class="button round"
    aria-label={t.table_log_and_menu()}
    title={t.table_log_and_menu()}
    onclick={() => (dialog = 'menu')}
  >
    <List aria-hidden="true" />
  </button>
  {#if !table.sofa}
    <button
      class="button round"
      aria-label={t.table_rules_button()}
      title={t.table_rules_button()}
      onclick={() => (dialog = 'rules')}
    >
      <Question aria-hidden="true" />
    </button>
  {/if}
  <div class="middle">{@render middle()}</div>
  {#if table.local.length > 0}
    <button
      class="button round"
      aria-label={t.table_undo_button()}
      title={t.table_undo_button()}
      aria-disabled={!canUndo}
      {@attach canUndo && guard(`${controls.cancellable} ${table.log.length}`, false)}
      onclick={undo}
    >
      <Undo aria-hidden="true" />
    </button>
  {/if}
</div>

{#if dialog === 'rules'}
  <Dialog title={t.table_rules_title()} wide {onclose}><Rules {game} {catalog} /></Dialog>
{:else if dialog === 'menu'}
  <Dialog title={t.table_menu_title()} {onclose}>
    <LanguagePicker />
    <a class="button" href={href('/')}><Home aria-hidden="true" />{t.table_back_to_games()}</a>
    <div>
      <Switch label={t.table_sound_switch()} checked={settings.sound} onchange={(sound) => change({ sound })} />
      <MusicSwitch board={table.sofa ?? false} />
      <SpeechSwitch board={table.local.length === 0} />
      {#if !table.sofa}
        <Switch
          label={t.table_large_text()}
          checked={settings.largeText}
          onchange={(largeText) => change({ largeText })}
        />
        <Switch label={t.table_tips_switch()} checked={showsTips(table)} onchange={chooseTips} />
      {/if}
    </div>
    {@render menu?.(onclose)}
    <h3>{t.table_log_title()}</h3>
    <div class="log"><Log /></div>
    <p class="keys" hidden={table.sofa}>{t.table_keys_help()}</p>
  </Dialog>
{/if}

<style>
  .toolbar {
    grid-area: toolbar;
    display: flex;
    align-items: center;
    gap: 4px;
  }
  .middle {
    flex: 1;
    align-self: stretch;
    min-width: 0;
  }
  .log {
    --log-height: 38dvh;
    padding: 2px 4px 6px 8px;
    border-radius: 12px;
    background: #0000000f;
  }
  .keys {
    font-size: 0.9rem;
  }
  :global(.sofa) .toolbar {
    flex-direction: row-reverse;
    gap: 0.6rem;
  }
  :global(.sofa) .toolbar > .button:not(:focus) {
    opacity: 0.45;
  }
</style>
