<!-- The bonuses of the chapter just completed, each with what it would do now. They take the hand's place. -->
<script lang="ts">
  import Spot from '../../table/Spot.svelte';
  import { t } from '../../words/message';
  import { bookOf, getOz } from './oz';

  const table = getOz();
  const texts = $derived(bookOf(table)[table.view.chapter - 1]?.bonuses ?? []);
</script>

<section aria-label={t.wk_ui_bonuses()} data-place="hand">
  {#each table.view.bonuses as { gist, idle }, index (index)}
    <div>
      <Spot spot="bonus:{index}" label={t.wk_ui_bonus_label({ number: index + 1, text: texts[index] ?? '', gist })}>
        <span class="bonus" aria-hidden="true">
          <span class="text">{texts[index]}</span><b class={{ idle }}>{gist || t.wk_ui_bonus_idle()}</b>
        </span>
      </Spot>
    </div>
  {/each}
</section>

<style>
  /* It grows upward over the prompt's spare room when the text is long. */
  section {
    grid-area: hand;
    align-self: flex-end;
    z-index: 3;
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    gap: 8px;
    min-height: 100%;
  }
  div {
    flex: 1 1 40%;
    min-width: 0;
    max-width: 24rem;
  }
  .bonus {
    display: grid;
    grid-template-rows: 1fr auto;
    height: 100%;
    overflow: hidden;
    border: 2px solid var(--gold);
    border-radius: 12px;
    text-align: center;
    position: relative;
    color: var(--ink);
    background: repeating-conic-gradient(at 50% 100%, #f48fbd2e 0 6deg, transparent 0 12deg) var(--paper);
  }
  .text {
    align-self: center;
    padding: 4px 6px;
    font:
      550 clamp(1rem, 2.6vmin, 1.25rem) / 1.1 Fraunces,
      serif;
  }
  b {
    padding: 4px;
    font-size: clamp(0.85rem, 2.2vmin, 1.05rem);
    font-weight: 900;
    line-height: 1.05;
    color: #fff;
    background: var(--heading);
  }
  .idle {
    background: #55625b;
  }
  .bonus::before,
  .bonus::after {
    content: '';
    position: absolute;
    top: 2px;
    width: clamp(18px, 4vmin, 34px);
    height: clamp(18px, 4vmin, 34px);
    background: url('./art/things/corner.svg') 0 0 / contain;
    filter: brightness(0.75);
  }
  .bonus::before {
    left: 2px;
  }
  .bonus::after {
    right: 2px;
    transform: scale(-1, 1);
  }
  :global(.sofa) section {
    gap: 0.6rem;
  }
  :global(.sofa) .text {
    padding: 0.4rem 1.2rem;
    font-size: 1.15rem;
  }
  :global(.sofa) b {
    padding: 0.25rem;
    font-size: 1.05rem;
  }
</style>
