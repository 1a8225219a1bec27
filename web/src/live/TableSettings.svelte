<!-- In the menu: what is being played, how fast the bots play, and the standing answers of the seat whose side is shown. -->
<script lang="ts">
  import { api } from '../api/http';
  import ThisGame from '../online/ThisGame.svelte';
  import { go } from '../router.svelte';
  import { isPractice } from '../storage/daily';
  import { saveSetup } from '../storage/setups';
  import { PACES } from '../ui/bots';
  import Segments from '../ui/Segments.svelte';
  import { attempt } from '../ui/toast.svelte';
  import { t } from '../words/message';
  import type { LiveTable } from './live.svelte';

  const { table }: { table: LiveTable<unknown, unknown> } = $props();
  const { id, catalog, mine, member } = $derived(table);
  const { daily } = $derived(table.snapshot);
  const answers = $derived(Object.entries(catalog.standing_answers));

  function setPace(pace: number): void {
    saveSetup(catalog.game, { pace });
    void attempt(() => api.pace(id, member ?? '', pace));
  }

  const options = $derived([
    { value: 'ask', label: t.table_answer_ask() },
    { value: 'standing', label: t.table_answer_always() },
    { value: 'declines', label: t.table_answer_never() },
  ]);
  /** What the controls say, which is ahead of the table while a change is on its way. */
  let chosen = $derived({ standing: mine?.standing ?? [], declines: mine?.declines ?? [] });
  const answerTo = (kind: string): string =>
    chosen.standing.includes(kind) ? 'standing' : chosen.declines.includes(kind) ? 'declines' : 'ask';

  function stand(changed: string, answer: string): void {
    const kinds = (wanted: string): string[] =>
      answers.map(([kind]) => kind).filter((kind) => (kind === changed ? answer : answerTo(kind)) === wanted);
    chosen = { standing: kinds('standing'), declines: kinds('declines') };
    void attempt(() => api.standing(id, table.connection.token(mine?.seat ?? 0), chosen.standing, chosen.declines));
  }
</script>

<ThisGame {catalog} snapshot={table.snapshot} />
{#if catalog.link}
  <button class="button" onclick={() => go(`/box#${catalog.link}`)}>{t.edition_look()}</button>
{/if}
{#if daily && mine}
  <p>
    {t.table_daily_about({ score: table.game.scored(daily.par) })}
    {isPractice({ id, game: catalog.game, daily }) ? t.table_daily_practice() : t.table_daily_counts()}
  </p>
{/if}
{#if member && !table.winners && table.seats.some(({ bot }) => bot)}
  <div>
    <b>{t.table_bots_pace()}</b>
    <Segments label={t.table_bots_pace()} options={PACES} value={table.snapshot.pace} onchange={setPace} />
  </div>
{/if}
{#if mine && !table.winners && answers.length > 0}
  <div>
    <h3>{t.table_answer_for_me()}</h3>
    <p>{t.table_answers_secret()}</p>
    {#each answers as [kind, label] (kind)}
      <b>{label}</b>
      <Segments label={String(label)} {options} value={answerTo(kind)} onchange={(answer) => stand(kind, answer)} />
    {/each}
  </div>
{/if}
