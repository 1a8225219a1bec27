<!-- Asks for the server's passphrase when a request needs it, and remembers it. -->
<script lang="ts">
  import * as v from 'valibot';
  import { passphrase } from '../api/passphrase';
  import { load, save } from '../storage/local';
  import Dialog from '../ui/Dialog.svelte';
  import { t } from '../words/message';

  const clean = (words: string): string => words.replace(/\p{Cc}/gu, '').trim();
  let waiting = $state.raw<((given: boolean) => void)[]>([]);
  let typed = $state('');

  passphrase.words = clean(load('passphrase', v.string()) ?? '');
  passphrase.ask = () => new Promise((answer) => (waiting = [...waiting, answer]));

  function answer(given: boolean): void {
    waiting.forEach((waiter) => waiter(given));
    waiting = [];
  }

  function onsubmit(event: SubmitEvent): void {
    event.preventDefault();
    save('passphrase', (passphrase.words = clean(typed)));
    answer(true);
  }
</script>

{#if waiting.length > 0}
  <Dialog title={t.front_passphrase_question()} onclose={() => answer(false)}>
    <form {onsubmit}>
      {#if passphrase.words}<p class="alert" role="alert">{t.front_passphrase_wrong()}</p>{/if}
      <p>{t.front_passphrase_about()}</p>
      <input
        bind:value={typed}
        aria-label={t.front_passphrase()}
        required
        maxlength="200"
        autocapitalize="none"
        spellcheck="false"
      />
      <button class="button primary large">{t.front_passphrase_send()}</button>
    </form>
  </Dialog>
{/if}

<style>
  form {
    display: grid;
    gap: 12px;
  }
  input {
    min-width: 0;
    min-height: 48px;
    padding: 0 0.7em;
    border: 1.5px solid var(--rim);
    border-radius: 12px;
    background: #fff;
  }
</style>
