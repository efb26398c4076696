/** BBCode has no escape. A zero-width space after an opening bracket stops a name from being read as a tag. */
export function plain(text: string): string {
  return text.replace(/[[<]/g, "$&\u200b");
}
