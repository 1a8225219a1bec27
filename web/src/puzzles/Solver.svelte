<!-- Whose progress is shown and kept, with the way to be someone else. -->
<script lang="ts">
  import User from '~icons/ph/user-bold';
  import { claim, hasUnnamed, setSolver, solverNames } from '../storage/puzzles';
  import Dialog from '../ui/Dialog.svelte';
  import Switch from '../ui/Switch.svelte';
  import { t } from '../words/message';

  const { name, onchange }: { name: string; onchange: (name: string) => void } = $props();

  let choosing = $state(false);
  let typed = $state('');
  const mayClaim = $derived(choosing && name === '' && hasUnnamed());
  let isMine = $state(true);

  function choose(other: string): void {
    setSolver(other);
    onchange(other);
    [choosing, typed] = [false, ''];
  }

  function onsubmit(event: SubmitEvent): void {
    event.preventDefault();
    const other = typed.trim();
    if (!other) return;
    if (mayClaim && isMine) claim(other);
    choose(other);
  }
</script>

<button class="button" data-solver onclick={() => (choosing = true)}>
  <User aria-hidden="true" />{name || t.puzzle_who()}
</button>

{#if choosing}
  <Dialog title={t.puzzle_who()} onclose={() => (choosing = false)}>
    {#each solverNames() as other (other)}
      <button class="button" onclick={() => choose(other)}>{other || t.puzzle_no_name()}</button>
    {/each}
    <form {onsubmit}>
      <input
        bind:value={typed}
        aria-label={t.puzzle_new_name()}
        placeholder={t.puzzle_new_name()}
        required
        maxlength="40"
      />
      <button class="button primary">{t.table_notice_ok()}</button>
    </form>
    {#if mayClaim}<Switch label={t.puzzle_keep_mine()} checked={isMine} onchange={(on) => (isMine = on)} />{/if}
  </Dialog>
{/if}

<style>
  .button {
    max-width: 100%;
    overflow-wrap: anywhere;
  }
  form {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto;
    gap: 8px;
  }
  input {
    padding: 0 0.7em;
    border: 1.5px solid var(--rim);
    border-radius: 12px;
    background: #fff;
  }
</style>
