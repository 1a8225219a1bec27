<!-- One player: bars, money, hand and mat. With room, their ability and the cards under the mat too. -->
<script lang="ts">
  import type { Child, Seat } from '../../api/wire';
  import { eachCard, total } from '../../table/counts';
  import SeatPortrait from '../../table/SeatPortrait.svelte';
  import Spot from '../../table/Spot.svelte';
  import { isYou, lookOf, nameOf } from '../../table/model';
  import Counter from '../../table/Counter.svelte';
  import { fit } from '../../ui/fit';
  import { around, person, t } from '../../words/message';
  import { art } from './art';
  import Icon from './Icon.svelte';
  import { byFamily, getTown } from './town';

  const { child, seat }: { child: Child; seat: Seat } = $props();
  const table = getTown();

  const name = $derived(nameOf(table, seat));
  const look = $derived(lookOf(table, seat));
  const mat = $derived(byFamily(table.catalog, child.mat));
  const ability = $derived(table.catalog.characters.find(({ id }) => id === child.character)?.ability);
  const label = $derived.by(() => {
    const { bars, money, hand_size: cards, tickets } = child;
    const [sweet = 0, rowdy = 0, mystery = 0] = mat.map((family) => total(family.cards));
    const who = person(name, isYou(table, seat));
    const about = t.gt_ui_player_label({ who, bars, money, cards, sweet, rowdy, mystery });
    return tickets > 0 ? `${about}. ${t.gt_ui_player_tickets({ count: tickets })}` : about;
  });
  const [prefix, suffix] = $derived(around((counter) => t.gt_ui_money({ counter })));
</script>

<Spot spot="seat:{seat}" {label}>
  {#snippet children({ choice })}
    <span class="frame" aria-hidden="true">
      <span class={['player', { active: table.toAct === seat }]} style:--color={look.color}>
        <span class="face">
          <SeatPortrait {seat} />{#if isYou(table, seat)}<i>{t.gt_ui_you_tag()}</i>{/if}
        </span>
        <span class="name">{name}</span>
        <span class="bars" data-place="bars:{seat}"><Icon name="bar" /><Counter value={child.bars} /></span>
        <span class="purse">
          <span class="money" data-place="money:{seat}">
            <Counter value={child.money} {prefix} />{#if suffix}<b>{suffix}</b>{/if}
          </span>
          <span class="hand" data-place="cards:{seat}"><Icon name="card" /><Counter value={child.hand_size} /></span>
        </span>
        <span class="ability">{ability}</span>
        <span class="mat" data-place="mat:{seat}">
          {#each mat as { family, name: familyName, cards } (family)}
            <span class="family" style:--family="var(--{family})">
              <span class="count"><Icon name={family} /><Counter value={total(cards)} /></span>
              <span class="kind">{familyName}</span><span class="played">
                {#each eachCard(cards).slice(0, 6) as { id, key } (key)}<span>
                    <img src={art(`cards/${id}`)} alt="" />
                  </span>{/each}
              </span>
            </span>
          {/each}
        </span>
      </span>
    </span>
    {#if child.tickets > 0}
      <span class="tickets" aria-hidden="true">
        {#each { length: child.tickets }}<Icon name="ticket" />{/each}
      </span>
    {/if}
    {#if choice}<span class="forecast" aria-hidden="true" {@attach fit(choice.forecast.gist)}>
        {choice.forecast.gist || name}
      </span>{/if}
  {/snippet}
</Spot>

<style>
  .frame {
    container: player / size;
    position: absolute;
    inset: 0;
  }
  .player {
    --size: 23px;
    display: grid;
    grid-template: 'face bars' auto 'name name' auto 'purse purse' auto 'mat mat' auto / auto minmax(0, 1fr);
    align-content: space-between;
    align-items: center;
    height: 100%;
    padding: 3px 2px 1px 3px;
    border: 1.5px solid #2c134573;
    border-radius: 12px;
    font-size: 12.5px;
    line-height: 1.05;
    background:
      linear-gradient(150deg, #2c1345b3, var(--panel) 70%) padding-box,
      var(--color);
    box-shadow: 0 3px 8px #0005;
  }
  .active {
    border-color: var(--light);
    background: linear-gradient(150deg, #2c134561, #2c1345c7) var(--color);
    box-shadow:
      0 0 0 1px var(--light),
      0 0 14px var(--color);
  }
  .face {
    grid-area: face;
    position: relative;
  }
  i {
    position: absolute;
    inset: -7px auto auto 50%;
    transform: translate(-50%);
    padding: 0 0.4em;
    border-radius: 1em;
    font:
      900 max(9px, 0.7em) / 1.15 Nunito,
      sans-serif;
    color: var(--chocolate);
    background: var(--gold);
  }
  .ability,
  .kind,
  .played {
    display: none;
  }
  .name {
    grid-area: name;
    overflow: hidden;
    font: 400 1em / 1.1 var(--display);
    text-align: center;
    letter-spacing: 0.02em;
    white-space: nowrap;
    text-overflow: ellipsis;
  }
  .bars,
  .purse,
  .money,
  .hand,
  .mat,
  .count {
    display: flex;
    align-items: center;
  }
  .bars {
    --icon: 0.9em;
    grid-area: bars;
    justify-content: center;
    font-size: 1.25em;
  }
  .purse {
    grid-area: purse;
    justify-content: space-evenly;
  }
  .money {
    color: var(--gold);
  }
  .mat {
    --icon: 1.05em;
    grid-area: mat;
    justify-content: space-evenly;
    font-size: 0.88em;
  }
  .tickets {
    --icon: 30px;
    position: absolute;
    inset: -10px -3px auto auto;
    display: flex;
    filter: drop-shadow(0 0 5px #ffd34d);
  }
  .forecast {
    position: absolute;
    inset: calc(100% - 6px) 0 auto;
    z-index: 9;
    padding: 3px;
    border-radius: 8px;
    font-size: 12px;
    font-weight: 900;
    line-height: 1;
    text-align: center;
    background: #116b40;
    box-shadow: 0 2px 5px #0008;
  }
  @container player (max-width: 64px) {
    .player {
      --size: 21px;
      padding-inline: 2px 1px;
      font-size: 11.5px;
    }
    .bars,
    .purse,
    .mat {
      --icon: 0.85em;
    }
  }
  @container player (min-width: 104px) {
    .player {
      --size: min(56cqh, 29cqw);
      grid-template: 'face name name' auto 'face bars purse' auto 'mat mat mat' auto / auto auto minmax(0, 1fr);
      column-gap: 3px;
      font-size: clamp(12px, min(9.5cqw, 21cqh), 18px);
    }
    .name {
      padding-left: 2px;
      font-size: 1.3em;
      text-align: start;
    }
    .bars {
      font-size: 1.15em;
    }
    .mat {
      font-size: 1em;
    }
  }
  @container player (min-width: 104px) and (max-width: 135px) {
    .player {
      grid-template: 'face name name' auto 'face bars money' auto 'hand mat mat' auto / auto auto auto;
      column-gap: 0;
      font-size: 13px;
    }
    .purse {
      display: contents;
    }
    .money {
      grid-area: money;
      justify-content: center;
      font-size: 1.15em;
    }
    .hand {
      grid-area: hand;
      justify-content: center;
    }
    .mat {
      font-size: 0.92em;
    }
  }
  @container player (min-width: 235px) and (min-height: 96px) {
    .player {
      --size: clamp(42px, 34cqh, 64px);
      grid-template:
        'face name bars' auto 'face purse bars' auto 'ability ability ability' auto 'mat mat mat' minmax(0, 1fr)
        / auto minmax(0, 1fr) auto;
      gap: 0 10px;
      padding: 8px 10px;
      border-radius: 14px;
      font-size: 16px;
    }
    .bars {
      --icon: 1.1em;
      font-size: 1.7em;
    }
    .purse {
      justify-content: start;
      gap: 14px;
    }
    .mat {
      align-items: stretch;
      gap: 5px;
      height: 100%;
      padding-top: 5px;
    }
    .family {
      flex: 1;
      display: flex;
      flex-direction: column;
      align-items: center;
      justify-content: center;
      min-width: 0;
      border-radius: 8px;
      background: linear-gradient(#1d0b2ec2, #1d0b2ec2) var(--family);
    }
    .count {
      --icon: 1.2em;
      gap: 3px;
    }
  }
  @container player (min-width: 235px) and (min-height: 118px) {
    .ability {
      grid-area: ability;
      display: block;
      padding-top: 5px;
      font-size: 12.5px;
    }
  }
  @container player (min-width: 235px) and (min-height: 196px) {
    .kind {
      display: block;
      order: -1;
      font-size: 11px;
      font-weight: 900;
      letter-spacing: 0.06em;
      text-transform: uppercase;
      color: var(--muted);
    }
    .played {
      display: flex;
      justify-content: center;
      width: 100%;
      padding: 0 20px 0 4px;
    }
    .played span {
      flex: 0 1 18px;
      min-width: 0;
      margin-top: 3px;
    }
    .played img {
      display: block;
      width: 30px;
      height: 38px;
      border: 2px solid #fff9ec;
      border-radius: 5px;
      object-fit: cover;
      box-shadow: -1px 1px 3px #0009;
    }
  }
  /* On the board only a panel's shape matters, since all of it scales. */
  :global(.sofa) .frame {
    container: panel / size;
  }
  :global(.sofa) .player {
    --size: 3.2rem;
    grid-template: 'face name bars' auto 'face purse bars' auto 'mat mat mat' auto / auto minmax(0, 1fr) auto;
    align-content: space-evenly;
    gap: 0 0.7rem;
    padding: 0.15rem 0.7rem;
    border-width: 0.1rem;
    border-radius: 0.8rem;
    font-size: 1.1rem;
  }
  :global(.sofa) .active {
    box-shadow:
      0 0 0 0.12rem var(--light),
      0 0 1.2rem var(--color);
  }
  :global(.sofa) .name {
    font-size: 1.4em;
    text-align: start;
  }
  :global(.sofa) .bars {
    font-size: 2.2em;
  }
  :global(.sofa) .purse {
    justify-content: start;
    gap: 0.8em;
  }
  :global(.sofa) .mat {
    gap: 0.3rem;
    font-size: 1em;
  }
  :global(.sofa) .family {
    flex: 1;
    display: grid;
    justify-items: center;
    padding: 0.1em;
    border-radius: 0.4rem;
    background: linear-gradient(#1d0b2ec2, #1d0b2ec2) var(--family);
  }
  :global(.sofa) .count {
    gap: 0.2em;
  }
  :global(.sofa) .tickets {
    --icon: 2rem;
    top: -0.6rem;
  }
  @container panel (max-aspect-ratio: 2.2) {
    :global(.sofa) .player {
      --size: 4.2rem;
      grid-template-areas: 'face name bars' 'face purse bars' 'ability ability ability' 'mat mat mat';
      font-size: 1.25rem;
    }
    :global(.sofa) .ability {
      grid-area: ability;
      display: block;
      font-size: 1rem;
      line-height: 1.15;
    }
  }
  @container panel (max-aspect-ratio: 1.5) {
    :global(.sofa) .player {
      --size: 6rem;
      grid-template-areas: 'face purse bars' 'name name name' 'ability ability ability' 'mat mat mat';
    }
    :global(.sofa) .name {
      font-size: 2rem;
    }
    :global(.sofa) .bars {
      font-size: 3.4rem;
    }
    :global(.sofa) .purse {
      flex-direction: column;
      gap: 0.3em;
    }
    :global(.sofa) .kind {
      display: block;
      font-size: 1rem;
      color: var(--muted);
    }
  }
</style>
