<!-- The storybook: the next chapter's cost, and how near the group's magic is to it. -->
<script lang="ts">
  import Spot from '../../table/Spot.svelte';
  import { t } from '../../words/message';
  import { art, plateArt } from './art';
  import Icon from './Icon.svelte';
  import { bookOf, getOz } from './oz';

  const table = getOz();
  const { chapter, cost, magic } = $derived(table.view);
  const pages = $derived(bookOf(table));
</script>

<Spot
  spot="book"
  place="book"
  scenery
  label={cost === null
    ? t.wk_ui_book_finished()
    : t.wk_ui_book_label({ number: chapter + 1, total: pages.length, cost })}
>
  {#snippet children({ state })}
    <span class="stand" aria-hidden="true">
      <span class="book">
        <img class="binding" src={art('things/book')} alt="" />
        <img class="plate" src={plateArt(pages[chapter - 1])} alt="" />
        <span class="page">
          {#if cost === null}{t.wk_ui_the_end()}{:else}<small>{t.wk_ui_chapter({ number: chapter + 1 })}</small><span>
              <Icon name="magic" />{cost}
            </span>{/if}
        </span>
        <span class="marks">
          {#each pages, index (index)}<i class={{ read: index < chapter }}></i>{/each}
        </span>
      </span>
      {#if state === 'open'}
        <span class="meter ready">{t.wk_ui_turn_page()}</span>
      {:else if cost !== null}
        <span class="meter" style:--filled="{Math.min(100, (magic / cost) * 100)}%">
          {t.wk_ui_book_meter({ magic, cost })}
        </span>
      {/if}
    </span>
  {/snippet}
</Spot>

<style>
  .stand {
    container-type: size;
    position: absolute;
    inset: 0;
    display: flex;
    flex-direction: column;
    align-items: center;
    justify-content: center;
    gap: 2px;
  }
  .book {
    container-type: inline-size;
    position: relative;
    width: min(100cqw, (100cqh - 24px) * 1.5);
    height: min(65cqw, (100cqh - 24px) * 0.975);
    filter: drop-shadow(0 4px 5px #0009);
  }
  .binding {
    display: block;
    width: 100%;
  }
  .plate {
    position: absolute;
    inset: 15% auto auto 11%;
    width: 35%;
    height: 58%;
    border-radius: 2px;
    object-fit: cover;
  }
  .page {
    --icon: 0.85em;
    position: absolute;
    inset: 10% 8% 32% 52%;
    display: grid;
    place-content: center;
    font:
      800 17cqw / 1.05 Fraunces,
      serif;
    text-align: center;
    color: var(--ink);
  }
  .page span {
    display: flex;
    align-items: center;
    justify-content: center;
  }
  small {
    font:
      900 max(9px, 6.6cqw) / 1.3 Nunito,
      sans-serif;
    color: #a8306c;
  }
  .marks {
    position: absolute;
    inset: 67% 11% auto 55%;
    display: flex;
    justify-content: center;
    gap: 1.6cqw;
  }
  i {
    flex: 0 1 4cqw;
    border: 1px solid var(--heading);
    transform: rotate(45deg);
  }
  i::before {
    content: '';
    display: block;
    padding-top: 100%;
  }
  .read {
    background: var(--heading);
  }
  .meter {
    width: min(100%, 150cqh);
    border: 1px solid var(--gold);
    border-radius: 1em;
    font-size: clamp(12px, 9cqh, 16px);
    font-weight: 900;
    line-height: 1.4;
    text-align: center;
    background: linear-gradient(90deg, #13805a var(--filled), var(--night) 0);
  }
  .ready {
    color: #3a0c22;
    background: var(--pink);
  }
  @container (max-width: 100px) {
    .page small {
      display: none;
    }
  }
  :global(.sofa) .stand {
    gap: 0.4rem;
  }
  :global(.sofa) .book {
    width: min(100cqw, (100cqh - 2.6rem) * 1.5);
    height: min(65cqw, (100cqh - 2.6rem) * 0.975);
  }
  :global(.sofa) small {
    font-size: max(1rem, 6.6cqw);
  }
  :global(.sofa) .meter {
    width: 92%;
    font-size: 1.4rem;
  }
</style>
