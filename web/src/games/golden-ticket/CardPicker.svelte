<!-- The cards under a mat, or the discards, laid face up over the town to be picked from. -->
<script lang="ts">
  import { eachCard } from '../../table/counts';
  import Spot from '../../table/Spot.svelte';
  import { nameOf } from '../../table/model';
  import { t } from '../../words/message';
  import Card from './Card.svelte';
  import Icon from './Icon.svelte';
  import { byFamily, describe, faceOf, getTown } from './town';

  const table = getTown();

  const groups = $derived.by(() => {
    const { view, prompt, catalog, controls, you } = table;
    const cardsAt = (spots: string, counts: Record<string, number>, most = prompt.pick?.left ?? 1) =>
      eachCard(counts, most).map((card) => ({ ...card, spot: `${spots}:${card.id}` }));
    if (prompt.kind === 'take')
      return [{ title: t.gt_ui_discards(), icon: 'discard', cards: cardsAt('discard', view.discard) }];
    if (prompt.kind === 'steal') {
      const mats = view.players.map(({ mat }, seat) => ({
        title: t.gt_ui_mat_of({ name: nameOf(table, seat) }),
        icon: 'mat',
        cards: cardsAt(`mat:${seat}`, mat),
      }));
      return mats.filter((_, seat) => seat !== you);
    }
    // The family that this sweep takes comes first.
    const wanted = (spots: { spot: string }[]): number =>
      Number(spots.some(({ spot }) => controls.draft?.stepped.choices.some(({ path }) => path[0] === spot)));
    return byFamily(catalog, view.players[you ?? 0]?.mat ?? {})
      .map(({ family, name, cards }) => ({
        title: String(name),
        icon: family,
        cards: cardsAt(`mat:${you}`, cards, Infinity),
      }))
      .sort((a, b) => wanted(b.cards) - wanted(a.cards));
  });
</script>

<div class="spread">
  {#each groups.filter(({ cards }) => cards.length > 0) as { title, icon, cards } (cards[0]?.spot)}
    <div role="group" aria-label={title}>
      <h2><Icon name={icon} /> {title}</h2>
      <div class="cards">
        {#each cards as { id, copy, key, spot } (key)}
          {const face = $derived(faceOf(table.catalog, id))}
          {#if face}<Spot {spot} {copy} label={describe(face)}><Card {face} /></Spot>{/if}
        {/each}
      </div>
    </div>
  {/each}
</div>

<style>
  .spread {
    --width: clamp(70px, min(20cqw, 27cqh), 140px);
    --radius: 9px;
    position: absolute;
    inset: 3px;
    z-index: 8;
    display: flex;
    flex-wrap: wrap;
    place-content: safe center;
    gap: 8px 22px;
    padding: 8px 10px 14px;
    overflow-y: auto;
    border-radius: 13px;
    background: #241036f2;
  }
  h2 {
    margin-bottom: 8px;
    font-size: 20px;
    color: var(--gold);
  }
  .cards {
    display: flex;
    flex-wrap: wrap;
    gap: 10px 8px;
  }
  .cards > :global(button) {
    width: var(--width);
    height: calc(var(--width) * 1.4);
  }
</style>
