<!-- Before the deal: the invitation, the seats filling up, and the start. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import Television from '~icons/ph/television-simple-bold';
  import { settings } from '../storage/settings.svelte';
  import { loadTable, saveTable, unansweredJoin } from '../storage/tables';
  import type { AnyGame } from '../table/game';
  import Rules from '../table/Rules.svelte';
  import { play } from '../table/sound';
  import Dialog from '../ui/Dialog.svelte';
  import LanguagePicker from '../ui/LanguagePicker.svelte';
  import { largeScreen } from '../ui/large-screen';
  import PageFrame from '../ui/PageFrame.svelte';
  import { slots } from '../ui/slots';
  import SofaScale from '../ui/SofaScale.svelte';
  import { t } from '../words/message';
  import AddBot from './AddBot.svelte';
  import { keepAwake } from './awake';
  import CardsAndOptions from './CardsAndOptions.svelte';
  import Invite from './Invite.svelte';
  import JoinForm from './JoinForm.svelte';
  import StartGame from './StartGame.svelte';
  import StartGathering from './StartGathering.svelte';
  import ThisGame from './ThisGame.svelte';
  import type { WaitingTable } from './waiting.svelte';
  import WaitingSeat from './WaitingSeat.svelte';

  const { table, game }: { table: WaitingTable; game: AnyGame } = $props();
  const { id, room, catalog, held, member, seated, controls } = $derived(table);
  const { gathering, slow } = $derived(room);

  $effect(() => table.watch());
  $effect(() => (slow ? undefined : keepAwake()));

  let dialog = $state<'join' | 'rules' | 'options' | null>(null);
  const close = (): void => void (dialog = null);
  async function join(name: string, character: string): Promise<void> {
    if (!(await table.join(name, character))) return;
    close();
    noteBoard(false);
  }

  const seats = $derived(room.seats.map((sitter, seat) => ({ ...sitter, seat })));
  const open = $derived(seats.filter(({ open }) => open));
  const playing = $derived(seats.filter(({ open }) => !open));
  /** In a gathering a bot makes way for a person. */
  const hasRoom = $derived(open.length > 0 || (gathering && seats.some(({ bot }) => bot)));
  const inCharge = $derived(room.seats[room.in_charge ?? -1]?.shown_as);

  const filled = $derived(playing.length);
  $effect(() => {
    if (filled > 0) untrack(() => play('treat'));
  });

  let choseToBeBoard = $state(untrack(() => loadTable(id).board));
  const isBoard = $derived(!seated && largeScreen.current && (choseToBeBoard || (gathering && held.host !== '')));
  /** The board leaves the controls to a player, unless that one has gone. */
  const isQuiet = $derived(isBoard && room.presence[room.in_charge ?? -1]?.connected !== false);
  function noteBoard(board: boolean): void {
    choseToBeBoard = board;
    saveTable(id, { board });
  }
  async function beTheBoard(): Promise<void> {
    noteBoard(true);
    for (const { seat } of playing) if (held.tokens[seat]) await table.leave(seat);
  }

  const isInvited = $derived(!member && !isBoard && hasRoom);
  const canStart = $derived(gathering && controls !== '' && !isQuiet && filled >= catalog.players[0]);
  /** A guest's own seat comes before the code. */
  const showsCode = $derived(held.host !== '' || isBoard);

  /** The site contacts no relay for those who share a device and have gone on to another game. */
  let inviting = $state(untrack(() => !slots.NeedsServer || loadTable(id).invitation !== ''));

  const heading = $derived.by(() => {
    if (gathering) return filled > 0 ? t.waiting_players_so_far({ count: filled }) : t.waiting_nobody_yet();
    return open.length > 0 ? t.waiting_seats_to_fill({ count: open.length }) : t.waiting_every_seat_taken();
  });
  const next = $derived.by(() => {
    if (!inCharge) return t.waiting_first_starts();
    const isAway = !room.presence[room.in_charge ?? -1]?.connected && !controls;
    if (isAway) return t.waiting_starter_away({ name: inCharge });
    const more = catalog.players[0] - filled;
    return more > 0 ? t.waiting_more_needed({ count: more }) : t.waiting_who_starts({ name: inCharge });
  });
</script>

<svelte:window onstorage={() => unansweredJoin(id) || table.reload()} />

{#snippet form()}
  <JoinForm {game} {catalog} {room} usualName={seated ? '' : settings.name} onsubmit={join} />
{/snippet}

{#snippet invitation()}
  {#if inviting && hasRoom}
    <section class="paper" aria-labelledby="invite">
      <h2 id="invite">{isBoard ? t.invite_scan() : t.invite_others()}</h2>
      <Invite {id} label={t.invite_table_link()} />
    </section>
  {/if}
{/snippet}

{#if isBoard}<SofaScale />{/if}
<PageFrame {catalog} heading={t.waiting_heading()}>
  <div class={['room', { board: isBoard, starting: canStart }]} data-waiting>
    {#if !table.connected || table.error}
      <p class="alert" role="alert">{table.error ?? t.waiting_connection_lost()}</p>
    {/if}
    {#if isInvited}
      <section class="paper" aria-labelledby="join">
        <h2 id="join">{t.join_invited()}</h2>
        <div class="language"><LanguagePicker /></div>
        {@render form()}
      </section>
    {:else if member && open.length === 0 && !gathering}
      <section class="paper" aria-labelledby="start"><StartGame {table} {game} /></section>
    {:else if !hasRoom && !member && !isBoard}
      <section class="paper" aria-labelledby="full">
        <h2 id="full">{t.waiting_table_full()}</h2>
        <p>{t.waiting_stay_to_watch()}</p>
      </section>
    {:else if showsCode}
      {@render invitation()}
    {/if}
    <section aria-labelledby="seats">
      <h2 id="seats" aria-live="polite">{heading}</h2>
      {#if gathering && !canStart}<p class="next" aria-live="polite">{next}</p>{/if}
      <ul role="list">
        {#each gathering ? playing : seats as { seat } (seat)}
          <WaitingSeat {table} {game} {seat} quiet={isBoard && gathering} />
        {/each}
      </ul>
      <ThisGame {catalog} snapshot={room} />
      {#if room.from_record}<p>{t.waiting_from_record()}</p>{/if}
      {#if canStart}<StartGathering {table} />{/if}
      <div class="more">
        {#if gathering && controls && !isQuiet}
          {#if open[0]}<AddBot {table} seat={open[0].seat} />{/if}
          <button class="button" data-options onclick={() => (dialog = 'options')}>{t.waiting_options_title()}</button>
        {/if}
        {#if (member || isBoard) && hasRoom}
          <button class={['button', { quiet: isBoard }]} data-join-here onclick={() => (dialog = 'join')}>
            {isBoard ? t.waiting_play_here() : seated ? t.waiting_seat_another() : t.join_take_seat()}
          </button>
        {/if}
        {#if !inviting && slots.relay && hasRoom}
          <button class="button" onclick={() => (inviting = true)}>{t.waiting_invite_phones()}</button>
        {/if}
        {#if !isBoard}
          {#if largeScreen.current && inviting && (gathering || !member)}
            <button class="button" data-board onclick={beTheBoard}>
              <Television aria-hidden="true" />{t.waiting_be_board()}
            </button>
          {/if}
          <button class="button" onclick={() => (dialog = 'rules')}>{t.waiting_read_rules()}</button>
        {/if}
        {#if !isInvited}<LanguagePicker />{/if}
      </div>
      {#if held.host && slots.relay && inviting && !isBoard}<slots.NeedsServer />{/if}
    </section>
    {#if member && !showsCode}{@render invitation()}{/if}
  </div>
</PageFrame>
{#if dialog === 'join' && hasRoom}
  <Dialog title={t.join_take_seat()} onclose={close}>{@render form()}</Dialog>
{:else if dialog === 'rules'}
  <Dialog title={t.waiting_rules_title()} wide onclose={close}><Rules {game} {catalog} /></Dialog>
{:else if dialog === 'options' && controls}
  <CardsAndOptions {table} {game} onclose={close} />
{/if}

<style>
  .room {
    --code: clamp(200px, 26vw, 320px);
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(100%, 20rem), 1fr));
    gap: 1.125rem 2rem;
    align-items: start;
  }
  section,
  ul {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.5rem;
  }
  h2 {
    font-size: 1.6rem;
  }
  .paper {
    gap: 0.75rem;
    padding: 0.875rem;
  }
  .paper > :global(h2),
  .paper > :global(p) {
    text-align: center;
  }
  .paper > :global(h2) {
    font-size: 1.6rem;
    color: var(--heading);
  }
  .language {
    justify-self: center;
  }
  .alert {
    grid-column: 1 / -1;
    text-align: center;
  }
  .next {
    overflow-wrap: anywhere;
    font-weight: 800;
  }
  .more {
    display: flex;
    flex-wrap: wrap;
    gap: 0.5rem;
  }
  .more > :global(.button) {
    flex: 1 1 auto;
  }
  .more > .button.quiet {
    flex: none;
    font-size: 1rem;
    opacity: 0.75;
  }
  .starting {
    padding-bottom: 4rem;
  }
  .board {
    --code: max(200px, 62vmin);
  }
</style>
