/** The one way from bytes to text: UTF-8, UTF-16 or Windows-1252, with or without a byte order mark. */
import { chardet } from "jschardet";

const ENCODINGS = ["utf-8", "utf-8-sig", "utf-16-le", "utf-16-be", "windows-1252"];

/** The text; or the encoding that the bytes start in and do not keep to; or the media type of what is no text. */
export type Decoded = { text: string } | { damaged: string } | { binary: string };

export function decode(bytes: Uint8Array): Decoded {
  const { encoding, mimeType } = chardet.detect(bytes, { includeEncodings: ENCODINGS, maxBytes: bytes.length + 1 });
  if (!encoding) return { binary: mimeType ?? "" };
  const name = encoding.toUpperCase().replace("-SIG", "");
  const decoder = new TextDecoder(name.replace("16-", "16"), { fatal: true });
  try {
    // Unless it streams, Node 20 reads Windows-1252 as Latin-1.
    return { text: (decoder.decode(bytes, { stream: true }) + decoder.decode()).replace(/^\uFEFF+/, "") };
  } catch {
    return { damaged: name };
  }
}
