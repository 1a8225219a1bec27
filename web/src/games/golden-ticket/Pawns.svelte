<!-- The pawns, side by side where they share a place. They hop when they move. -->
<script lang="ts">
  import { prefersReducedMotion } from 'svelte/motion';
  import { art } from './art';
  import { getTown } from './town';

  const table = getTown();

  const pawns = $derived.by(() => {
    const { players, wonka, turn } = table.view;
    const all = [{ who: 'wonka', space: wonka }, ...players.map(({ character, space }) => ({ who: character, space }))];
    return all.map((pawn, index) => {
      const together = all.filter(({ space }) => space === pawn.space);
      const aside = (together.indexOf(pawn) - (together.length - 1) / 2) * Math.min(0.27, 0.8 / together.length);
      return {
        ...pawn,
        x: (((pawn.space - 1) % 3) + 0.5 + aside) / 3,
        y: (Math.floor((pawn.space - 1) / 3) + 0.8) / 3,
        active: index - 1 === turn && !table.winners,
      };
    });
  });

  /** Wonka sets off once the die has landed. */
  const DIE = 800;
  const stood: Record<string, number> = {};
  const hop = (who: string, space: number) => (node: HTMLElement) => {
    if (stood[who] !== undefined && stood[who] !== space && !prefersReducedMotion.current) {
      const up = { transform: 'translateY(-45%) rotate(-7deg)', easing: 'ease-in' };
      const down = { transform: 'none', easing: 'ease-out' };
      node.animate([down, up, down, up, down], { duration: 600, delay: who === 'wonka' ? DIE : 0 });
    }
    stood[who] = space;
  };
</script>

{#each pawns as { who, space, x, y, active } (who)}
  <span
    class={['pawn', { wonka: who === 'wonka', active }]}
    style:left="{x * 100}%"
    style:top="{y * 100}%"
    style:transition-delay="{who === 'wonka' ? DIE : 0}ms"
  >
    <img src={art(`pawns/${who}`)} alt="" {@attach hop(who, space)} />
  </span>
{/each}

<style>
  .pawn {
    position: absolute;
    z-index: 3;
    width: min(9cqw, 10.5cqh);
    transform: translate(-50%, -100%);
    transition:
      left 0.6s linear,
      top 0.6s linear;
    pointer-events: none;
  }
  img {
    display: block;
    width: 100%;
    filter: drop-shadow(0 2px 2px #000a);
  }
  .wonka {
    z-index: 2;
    width: min(11cqw, 12.6cqh);
  }
  .wonka img {
    filter: drop-shadow(0 0 3px #fff3b0) drop-shadow(0 0 8px #ffc933);
  }
  .active {
    z-index: 4;
  }
  .active::before {
    content: '';
    position: absolute;
    inset: -9px auto auto calc(50% - 7px);
    border: 7px solid transparent;
    border-top: 9px solid #fff;
    filter: drop-shadow(0 1px 1px #000);
    animation: bob 0.7s infinite alternate ease-in-out;
  }
  @keyframes bob {
    to {
      transform: translate(0, -4px);
    }
  }
</style>
