<!-- Who plays whom, the options, and the ritual that picks who starts. -->
<script lang="ts">
  import { untrack, type Snippet } from 'svelte';
  import { spareName } from '../storage/names';
  import { chooseTips, settings } from '../storage/settings.svelte';
  import type { AnyGame } from '../table/game';
  import { PACES } from '../ui/bots';
  import Portrait from '../ui/Portrait.svelte';
  import Segments from '../ui/Segments.svelte';
  import Dialog from '../ui/Dialog.svelte';
  import { slots } from '../ui/slots';
  import Switch from '../ui/Switch.svelte';
  import { attempt, say } from '../ui/toast.svelte';
  import { m, t } from '../words/message';
  import { beginDeal } from './begin';
  import { dealOf } from './deal';
  import type { Cards } from './editions';
  import { NOBODY, leaveSetup, openSetup } from './setup';
  import WhoPlays from './WhoPlays.svelte';

  interface Props {
    game: AnyGame;
    cards: Cards;
    /** Their id. */
    edition: string;
    picker: Snippet;
    /** False while the picker shows other cards, which are on their way. */
    ready: boolean;
  }
  const { game, cards, edition, picker, ready }: Props = $props();
  const { catalog } = $derived(cards);

  // Other cards open it again, as it was left.
  const setup = $derived.by(() => {
    const playing = cards;
    const opened = $state(untrack(() => openSetup(playing, edition)));
    return opened;
  });
  $effect(() => leaveSetup(catalog.game, setup));
  const characterOf = (id: string) => catalog.characters.find((character) => character.id === id);

  let ritual = $state(false);

  const seated = $derived(setup.rows.filter(({ player }) => player !== NOBODY));
  const people = $derived(seated.filter(({ player }) => player === 'here'));
  const humans = $derived(seated.filter(({ player }) => player === 'here' || player === 'invited'));
  const caution = $derived(game.caution?.(seated.map(({ player }) => player)));
  /** With guests to come, the ritual is held in the waiting room. */
  const inviting = $derived(seated.some(({ player }) => player === 'invited'));
  const [fewest, most] = $derived(catalog.players);
  const fits = $derived(seated.length >= fewest && seated.length <= most);

  const nameOf = ({ name, character }: (typeof seated)[number]): string =>
    name.trim() || (characterOf(character)?.name ?? character);

  function seat(row: (typeof seated)[number], player: string): void {
    if (player === 'here') row.name ||= spareName(people.map(({ name }) => name));
    row.player = player;
  }

  /** Play goes down the list, and round, from whoever starts. */
  function start(first: (typeof seated)[number] | undefined): void {
    const offset = first ? seated.indexOf(first) : 0;
    const seats = [...seated.slice(offset), ...seated.slice(0, offset)].map(({ character, player, name, hints }) => ({
      character,
      player,
      name: player === 'here' ? name.trim() : '',
      hints: hints || humans.length < 2,
    }));
    const { options, pace, hints, slow } = $state.snapshot(setup);
    void attempt(() => beginDeal(catalog.game, dealOf(cards, { seats, options, pace, hints, slow, edition })));
  }

  function onsubmit(event: SubmitEvent): void {
    event.preventDefault();
    if (!ready) return;
    if (!fits) say(m.lobby_takes_players({ fewest, most }));
    else if (people.length > 1 && !inviting) ritual = true;
    else start(people[0]);
  }
</script>

<form {onsubmit}>
  <section aria-labelledby="who">
    <h2 id="who">{t.lobby_who_is_playing()}</h2>
    <ul role="list">
      {#each setup.rows as row (row.character)}
        {const id = $derived(row.character)}
        {const { name, ability } = $derived(characterOf(id) ?? { name: id, ability: '' })}
        <li class={['panel', { out: row.player === NOBODY }]} data-character={id}>
          <Portrait look={game.look(catalog, id)} />
          <p><b>{name}</b>{ability}</p>
          <div class="who">
            <WhoPlays {name} bind:player={() => row.player, (player) => seat(row, player)} nobody={NOBODY} />
            {#if row.player === 'here'}
              <input
                bind:value={row.name}
                maxlength="40"
                placeholder={t.lobby_your_name()}
                aria-label={t.lobby_name_of({ character: name })}
              />
            {/if}
          </div>
        </li>
      {/each}
    </ul>
  </section>
  <section class="options" aria-labelledby="how">
    <h2 id="how">{t.lobby_how_shall_we_play()}</h2>
    <div class="panel choices">
      {#if inviting && slots.NeedsServer}
        <slots.NeedsServer />
      {:else if inviting}
        <Switch
          label={t.lobby_over_days()}
          note={t.lobby_over_days_note()}
          checked={setup.slow}
          onchange={(on) => (setup.slow = on)}
        />
      {/if}
      <game.Options
        {catalog}
        cast={seated.map(({ character }) => character)}
        options={setup.options}
        onchange={(changed) => (setup.options = changed)}
      />
      <div>
        <b>{t.lobby_pace()}</b>
        <Segments
          label={t.lobby_pace()}
          options={PACES}
          value={setup.pace}
          onchange={(chosen) => (setup.pace = chosen)}
        />
      </div>
      <Switch label={t.lobby_hints()} checked={setup.hints} onchange={(on) => (setup.hints = on)} />
      {#each setup.hints && humans.length > 1 ? humans : [] as row (row.character)}
        <Switch
          label={t.lobby_hints_for({ name: nameOf(row) })}
          checked={row.hints}
          onchange={(on) => (row.hints = on)}
        />
      {/each}
      <Switch label={t.lobby_tips()} checked={settings.tips} onchange={chooseTips} />
      {@render picker()}
    </div>
    {#if caution}<p class="alert caution" role="alert">{caution}</p>{/if}
    <button class="button primary large start" aria-disabled={!fits || !ready}>
      {fits
        ? inviting
          ? t.lobby_open_table()
          : t.lobby_start_with({ count: seated.length })
        : t.lobby_choose_players({ fewest, most })}
    </button>
  </section>
</form>

{#if ritual}
  <Dialog title={t.lobby_who_starts()} onclose={() => (ritual = false)}>
    <p class="question">{catalog.ritual}</p>
    {#each people as person (person.character)}
      <button class="button large starter" onclick={() => start(person)}>
        <Portrait look={game.look(catalog, person.character)} />
        <span>{t.lobby_claim({ name: nameOf(person), claim: game.claim })}</span>
      </button>
    {/each}
  </Dialog>
{/if}

<style>
  form {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 20px 24px;
    align-items: start;
  }
  h2 {
    margin-bottom: 8px;
    font-size: 1.4rem;
  }
  ul,
  .who,
  .choices,
  .choices > :global(div) {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 6px;
  }
  .panel {
    padding: 10px 12px;
  }
  .choices {
    --heading: var(--gold);
    gap: 14px;
  }
  li {
    --size: 58px;
    display: grid;
    grid-template-columns: auto minmax(0, 1fr);
    align-items: center;
    gap: 8px 12px;
  }
  li p {
    line-height: 1.2;
    color: var(--muted);
  }
  li b {
    display: block;
    font: var(--display-weight) 1.3rem var(--display);
    color: var(--light);
  }
  .out > :global(img) {
    filter: grayscale(1) brightness(0.7);
  }
  .who {
    grid-column: 1 / -1;
  }
  input {
    min-height: 44px;
    padding: 0 0.7em;
    border: 1.5px solid #ffffff4d;
    border-radius: 12px;
    background: #0004;
  }
  input::placeholder {
    color: var(--muted);
  }
  .caution {
    margin-top: 14px;
  }
  .start {
    width: 100%;
    margin-top: 14px;
  }
  .question {
    font-size: 1.2rem;
    font-weight: 800;
  }
  .starter {
    --size: 48px;
    justify-content: start;
    gap: 12px;
    padding: 8px 12px;
    text-align: left;
    overflow-wrap: anywhere;
  }
  @media (min-width: 900px) {
    form {
      grid-template-columns: minmax(0, 1.9fr) minmax(0, 1fr);
    }
    li {
      grid-template-columns: auto minmax(0, 1fr) 340px;
    }
    .who {
      grid-column: auto;
    }
  }
</style>
