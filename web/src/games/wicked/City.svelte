<!-- The Emerald City: the group's magic, the Wizard's deck, and the three spaces for cards that fit nowhere. -->
<script lang="ts">
  import { eachCard, total } from '../../table/counts';
  import Spot from '../../table/Spot.svelte';
  import Counter from '../../table/Counter.svelte';
  import { t } from '../../words/message';
  import { art, storyArt } from './art';
  import Icon from './Icon.svelte';
  import { getOz } from './oz';

  const table = getOz();
  const { city, magic, wizard_deck } = $derived(table.view);
  const { pieces } = table.catalog;
  const cards = $derived(eachCard(city));
</script>

<Spot spot="city" place="city supply" label={t.wk_ui_city_label({ count: cards.length, magic })}>
  {#snippet children({ choice })}
    <span class="city" aria-hidden="true">
      <img class="skyline" src={art('things/city')} alt="" />
      <span class="magic" data-place="magic"><Icon name="magic" /><Counter value={magic} /></span>
      <span class="deck"><img src={art('things/wizard-back')} alt="" /><b>{total(wizard_deck)}</b></span>
      <span class="spaces">
        {#each { length: 3 }, index}
          {const card = $derived(cards[index])}
          <span class={['space', { taken: card, danger: index === 2 && cards.length === 2 }]}>
            {#if card}<img src={storyArt(pieces, card.id)} alt="" />{:else if index === 2}<Icon name="wizard" />{/if}
          </span>
        {/each}
      </span>
    </span>
    {#if choice}
      <span class={['forecast', { warning: choice.forecast.warning }]} aria-hidden="true">{choice.forecast.gist}</span>
    {/if}
  {/snippet}
</Spot>

<style>
  .city {
    container-type: size;
    position: absolute;
    inset: 0;
    overflow: hidden;
    border: 1.5px solid var(--gold);
    border-radius: 12px;
    background:
      radial-gradient(60% 26% at 12% 100%, #0d5a3f 98%, transparent),
      radial-gradient(70% 20% at 85% 100%, #0a4a35 98%, transparent),
      radial-gradient(1.2px 1.2px at 20px 14px, #fff, transparent) 0 0 / 67px 53px,
      radial-gradient(1px 1px at 41px 37px, #ffe9b0, transparent) 0 0 / 91px 71px,
      linear-gradient(#151243, #55286e 50%, #d9719c 88%);
    box-shadow: var(--shadow);
  }
  .skyline {
    position: absolute;
    inset: auto 0 0;
    width: 100%;
    height: 100%;
    object-fit: contain;
    object-position: bottom;
  }
  .magic {
    position: absolute;
    inset: 0 auto auto 0;
    display: flex;
    align-items: center;
    padding: 0.05em 0.4em 0.1em 0.15em;
    border-bottom-right-radius: 0.6em;
    font-size: clamp(17px, 17cqh, 34px);
    line-height: 1.2;
    color: var(--magic);
    background: var(--night);
  }
  .deck {
    position: absolute;
    inset: 4px 4px auto auto;
    height: min(34%, 22cqw);
  }
  .deck img {
    display: block;
    height: 100%;
    border-radius: 3px;
    box-shadow:
      1px 1px #b08d3c,
      2px 2px 4px #000;
  }
  .deck b {
    position: absolute;
    inset: auto auto -3px -7px;
    padding: 0 0.3em;
    border-radius: 1em;
    font-size: clamp(10px, 7cqh, 14px);
    font-weight: 900;
    background: var(--night);
  }
  .spaces {
    --tall: calc(min(44cqh, 30cqw) - 3px);
    position: absolute;
    inset: auto 0 0;
    display: flex;
    justify-content: center;
    gap: 3cqw;
    height: calc(var(--tall) + 3px);
    padding-bottom: 3px;
  }
  .space {
    --icon: 70%;
    display: grid;
    place-items: center;
    width: calc(var(--tall) * 0.76);
    border: 1.5px dashed var(--gold);
    border-radius: 5px;
    background: #03170fd9;
  }
  .taken {
    border: 2px solid var(--paper);
  }
  .space > img {
    width: 100%;
    height: 100%;
    min-height: 0;
    border-radius: 3px;
    object-fit: cover;
  }
  .danger {
    border-color: #ff7a6b;
    box-shadow: 0 0 10px #ff5d4d;
  }
  .forecast {
    position: absolute;
    inset: 28% 0 auto;
    width: fit-content;
    max-width: 96%;
    margin: auto;
    padding: 2px 0.7em;
    border-radius: 1em;
    font-size: clamp(12.5px, 6.5cqh, 17px);
    font-weight: 900;
    line-height: 1.1;
    text-align: center;
    color: var(--ink);
    background: var(--paper);
    box-shadow: 0 2px 6px #000a;
  }
  .warning {
    color: #fff;
    background: var(--danger);
  }
  @container (min-width: 400px) and (min-aspect-ratio: 2.1) {
    .skyline {
      width: 64%;
      left: 1%;
    }
    .spaces {
      inset: auto 10px 8px auto;
      gap: 6px;
      --tall: calc(min(46cqh, 15cqw) - 3px);
    }
    .deck {
      inset: 8px 12px auto auto;
      height: 38%;
    }
  }
  :global(.sofa) .city {
    border-radius: 0.8rem;
  }
  :global(.sofa) .magic {
    font-size: 2.6rem;
  }
  :global(.sofa) .deck {
    display: none;
  }
  :global(.sofa) .spaces {
    --tall: min(58cqh, 36cqw);
    bottom: 0.4rem;
  }
  @container (max-aspect-ratio: 2) {
    :global(.sofa) .skyline {
      bottom: 22cqw;
      height: calc(100% - 22cqw);
      object-fit: cover;
    }
  }
</style>
