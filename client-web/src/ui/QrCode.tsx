import type { JSX } from "preact";
import { encode } from "uqr";
import { text } from "../text";

/** Black on white in both themes, since some cameras read nothing else. */
export function QrCode({ content }: { content: string }): JSX.Element {
  const { size, data } = encode(content, { ecc: "M", border: 4 });
  const squares = data.flatMap((row, y) =>
    row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : "")),
  );
  return (
    <svg class="qr" viewBox={`0 0 ${size} ${size}`} role="img" aria-label={text.share.qrPicture}>
      <rect width={size} height={size} fill="#fff" />
      <path d={squares.join("")} shape-rendering="crispEdges" />
    </svg>
  );
}
