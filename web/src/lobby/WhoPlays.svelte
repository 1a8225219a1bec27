<!-- Who takes a seat: someone here, a guest, or a bot, and then how good a bot. -->
<script lang="ts">
  import { LEVELS } from '../ui/bots';
  import Segments from '../ui/Segments.svelte';
  import { canInvite } from '../ui/slots';
  import { t } from '../words/message';

  interface Props {
    name: string;
    /** `here`, `invited`, a bot's name, or the value of `nobody`. */
    player: string;
    /** Given where the seat may stay empty. */
    nobody?: string;
  }
  let { name, player = $bindable(), nobody }: Props = $props();

  const BOT = 'casual';
  const kinds = $derived([
    { value: 'here', label: t.lobby_seat_here(), note: t.lobby_seat_here_note() },
    ...(canInvite() ? [{ value: 'invited', label: t.lobby_seat_invite(), note: t.lobby_seat_invite_note() }] : []),
    { value: BOT, label: t.lobby_seat_bot() },
    ...(nobody ? [{ value: nobody, label: t.lobby_seat_nobody() }] : []),
  ]);
  const isBot = $derived(LEVELS.some(({ value }) => value === player));
  const onchange = (chosen: string): void => void (player = chosen);
</script>

<Segments label={t.lobby_who_plays({ character: name })} options={kinds} value={isBot ? BOT : player} {onchange} />
{#if isBot}<Segments label={t.lobby_how_well({ character: name })} options={LEVELS} value={player} {onchange} />{/if}
