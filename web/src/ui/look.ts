/** How a character is drawn. */
export interface Look {
  portrait: string;
  color: string;
}
