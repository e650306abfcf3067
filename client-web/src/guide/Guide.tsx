import type { JSX } from "preact";
import { text } from "../text";
import { Rules } from "./Rules";

export function Guide(): JSX.Element {
  return (
    <div class="guide">
      <Rules />
      {[text.guide.tips, text.guide.details].map(({ title, points }) => (
        <details key={title}>
          <summary>{title}</summary>
          <ul>
            {points.map(([lead, rest]) => (
              <li key={lead}>
                <strong>{lead}</strong> {rest}
              </li>
            ))}
          </ul>
        </details>
      ))}
    </div>
  );
}
