<!-- Asks the coach for the best move. -->
<script lang="ts">
  import Bulb from '~icons/ph/lightbulb-fill';
  import { guard } from '../ui/guard';
  import { t } from '../words/message';
  import type { Hints } from './hints.svelte';

  const { hints }: { hints: Hints<unknown> } = $props();
</script>

<button
  class={['button round', { thinking: hints.thinking }]}
  aria-label={t.table_hint_button()}
  title={t.table_hint_button()}
  aria-pressed={hints.shown !== null}
  {@attach guard(`${hints.shown !== null}`, false)}
  onclick={() => hints.toggle()}
>
  <Bulb aria-hidden="true" />
</button>

<style>
  .button {
    flex: none;
    flex-direction: column;
    gap: 0;
    margin: -3px -4px;
    border-color: #17487d55;
    color: #17487d;
    background: #dceeff;
  }
  .button::after {
    content: attr(aria-label) / '';
    font-size: 0.6875rem;
    line-height: 1;
  }
  .button > :global(svg) {
    font-size: 16px;
  }
  .button[aria-pressed='true'] {
    color: var(--glow);
    background: #17487d;
  }
  .thinking {
    animation: ponder 0.4s infinite alternate;
  }
  @keyframes ponder {
    to {
      opacity: 0.5;
    }
  }
</style>
