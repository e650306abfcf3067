import type { JSX } from "preact";
import { text } from "../text";
import { Icon } from "../ui/Icon";
import type { Planner } from "./usePlanner";

export function Controls({ planner }: { planner: Planner }): JSX.Element {
  const { plan } = planner;
  const slots = Array.from({ length: plan.length }, (_, index) => plan.steps[index]);
  return (
    <div class="controls">
      <div class="control-row">
        <ol class="slots" aria-label={text.plan.label} aria-live="polite">
          {slots.map((slot, index) => (
            <li key={index} class={slot && "filled"} aria-hidden={!slot}>
              {slot ? <Icon name={slot.step} /> : index + 1}
              {slot && <span class="unseen">{text.plan.steps[slot.step]}</span>}
            </li>
          ))}
        </ol>
        <button
          type="button"
          class="button undo"
          aria-label={text.plan.undo}
          disabled={plan.steps.length === 0}
          onClick={planner.undo}
        >
          <Icon name="undo" />
        </button>
      </div>
      <div class="control-row">
        <button
          type="button"
          class="button"
          aria-pressed={plan.doubleChance}
          disabled={!planner.canDouble}
          onClick={planner.toggleDoubleChance}
        >
          <Icon name="double" />
          {text.plan.doubleChance}
        </button>
        <button
          type="button"
          class="button primary go"
          disabled={!planner.canWalk}
          onClick={planner.walk}
        >
          {walkLabel(planner)}
        </button>
      </div>
      <ul class="keys">
        {text.plan.keys.map(([key, action]) => (
          <li key={key}>
            <kbd>{key}</kbd> {action}
          </li>
        ))}
      </ul>
    </div>
  );
}

function walkLabel({ plan, myTurn }: Planner): string {
  if (!myTurn) return text.plan.wait;
  return plan.complete ? text.plan.walk : text.plan.more(plan.length - plan.steps.length);
}
