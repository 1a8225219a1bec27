/** By table: the tokens that the browser's storage would not take, for the table's page to keep in its address. */
export const unsavedTokens: Record<string, string> = $state({});
