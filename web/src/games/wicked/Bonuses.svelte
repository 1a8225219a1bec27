<!-- The bonuses of the chapter just completed, each with what it would do now. They take the hand's place. -->
<script lang="ts">
  import Spot from '../../table/Spot.svelte';
  import { fit } from '../../ui/fit';
  import { t } from '../../words/message';
  import { bookOf, getOz } from './oz';

  const table = getOz();
  const texts = $derived(bookOf(table)[table.view.chapter - 1]?.bonuses ?? []);
</script>

<section aria-label={t.wk_ui_bonuses()} data-place="hand">
  {#each table.view.bonuses as { gist, idle }, index (index)}
    <div>
      <Spot spot="bonus:{index}" label={t.wk_ui_bonus_label({ number: index + 1, text: texts[index] ?? '', gist })}>
        <span class="bonus" aria-hidden="true" {@attach fit([texts[index], gist])}>
          <span class="text">{texts[index]}</span><b class={{ idle }}>{gist || t.wk_ui_bonus_idle()}</b>
        </span>
      </Spot>
    </div>
  {/each}
</section>

<style>
  section {
    grid-area: hand;
    display: grid;
    grid-auto-rows: minmax(0, 1fr);
    grid-template-columns: repeat(auto-fit, minmax(40%, 1fr));
    justify-self: center;
    gap: 8px;
    width: min(100%, 48rem);
  }
  /* Long texts take room from the boards above, but only so much. */
  @media (orientation: portrait) {
    section {
      max-height: 24dvh;
    }
  }
  .bonus {
    display: grid;
    grid-template-rows: 1fr auto;
    height: 100%;
    overflow: hidden auto;
    font-size: clamp(1rem, 2.6vmin, 1.25rem);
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
      550 1em / 1.1 Fraunces,
      serif;
  }
  b {
    padding: 4px;
    font-size: 0.85em;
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
  :global(.sofa) .bonus {
    font-size: 1.15rem;
  }
  :global(.sofa) .text {
    padding: 0.4rem 1.2rem;
  }
  :global(.sofa) b {
    padding: 0.25rem;
    font-size: 0.92em;
  }
</style>
