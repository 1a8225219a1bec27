<!-- The deck of Story cards, with the discards under it. -->
<script lang="ts">
  import { total } from '../../table/counts';
  import Spot from '../../table/Spot.svelte';
  import { fit } from '../../ui/fit';
  import { around, t } from '../../words/message';
  import { art } from './art';
  import { getOz } from './oz';

  const table = getOz();
  const [deck, discards] = $derived([total(table.view.draw), total(table.view.discard)]);
  const [before, after] = $derived(around((counter) => t.wk_ui_used_count({ count: discards, counter })));
</script>

<Spot spot="deck" label={t.wk_ui_deck_label({ cards: deck, discards })}>
  <span class="piles" aria-hidden="true">
    <span class="deck" data-place="draw"><img src={art('things/story-back')} alt="" /><b>{deck}</b></span>
    <span class="discards" data-place="discard" {@attach fit(before + after)}>{before}<b>{discards}</b>{after}</span>
  </span>
</Spot>

<style>
  .piles {
    container-type: size;
    position: absolute;
    inset: 0;
    display: flex;
    flex-direction: column;
    align-items: center;
    justify-content: center;
    gap: 7px;
  }
  .deck {
    position: relative;
    width: min(88cqw, 46cqh, 70cqh - 21px);
  }
  img {
    display: block;
    width: 100%;
    border-radius: 8%;
    box-shadow:
      1px 1px #f0e3c0,
      2px 2px #9b7f3c,
      3px 3px #f0e3c0,
      3px 6px 8px #0009;
  }
  .deck b {
    position: absolute;
    inset: auto 0 -5px;
    width: fit-content;
    margin: auto;
    padding: 0 0.4em;
    border-radius: 1em;
    font-size: clamp(12px, 16cqw, 16px);
    background: var(--night);
  }
  b {
    font-weight: 900;
  }
  .discards {
    max-width: 100%;
    font-size: clamp(11px, 14cqw, 15px);
    line-height: 1;
    text-align: center;
    color: var(--muted);
  }
</style>
