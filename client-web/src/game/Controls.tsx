import type { JSX } from "preact";
import type { Plan } from "../maze/plan";
import { text } from "../text";
import { Icon } from "../ui/Icon";
import { GameIcon } from "./GameIcon";
import type { Planner } from "./usePlanner";

interface ControlsProps {
  planner: Planner;
  /** Takes the focus from a button that has done its work. */
  focusBoard: () => void;
}

export function Controls({ planner, focusBoard }: ControlsProps): JSX.Element {
  const { plan, offer } = planner;
  const spare = plan.length - plan.steps.length;
  const press = (action: () => void) => (): void => {
    action();
    focusBoard();
  };
  return (
    <div class="controls">
      <div class="control-row">
        <div class="plan-bar" style={{ "--slots": plan.length }}>
          <Slots plan={plan} />
          {offer && (
            <button
              type="button"
              class="button offer"
              style={{ gridColumn: `span ${spare} / -1` }}
              title={text.plan.offerHelp[offer]}
              aria-label={text.plan.offers[offer]}
              onClick={press(planner.acceptOffer)}
            >
              <GameIcon name={offer} />
              <span>{text.plan.offers[offer]}</span>
            </button>
          )}
        </div>
        <button
          type="button"
          class="button"
          title={text.plan.undo}
          disabled={plan.steps.length === 0}
          onClick={press(planner.undo)}
        >
          <Icon name="undo" />
          <span class="unseen">{text.plan.undo}</span>
        </button>
        <button
          type="button"
          class="button"
          title={text.plan.clear}
          disabled={plan.steps.length === 0 && !plan.doubleChance}
          onClick={press(planner.clear)}
        >
          <Icon name="close" />
          <span class="unseen">{text.plan.clear}</span>
        </button>
      </div>
      <div class="control-row">
        <button
          type="button"
          class={planner.safeToDouble ? "button double advised" : "button double"}
          aria-pressed={plan.doubleChance}
          disabled={!planner.canDouble}
          onClick={press(planner.toggleDoubleChance)}
        >
          <Icon name={planner.safeToDouble ? "check" : "double"} />
          {text.plan.doubleChance}
        </button>
        <button
          type="button"
          class="button primary go"
          disabled={!planner.canWalk}
          onClick={press(planner.walk)}
        >
          {!planner.myTurn
            ? text.plan.wait
            : plan.complete
              ? text.plan.walk
              : text.plan.more(spare)}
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

function Slots({ plan }: { plan: Plan }): JSX.Element {
  const slots = Array.from({ length: plan.length }, (_, index) => plan.steps[index]);
  return (
    <ol class="slots" aria-label={text.plan.label}>
      {slots.map((slot, index) =>
        slot ? (
          <li key={index} class={slot.safe ? "filled" : "filled untested"}>
            <Icon name={slot.step} />
            <span class="unseen">{text.plan.steps[slot.step]}</span>
          </li>
        ) : (
          <li key={index} aria-hidden="true">
            {index + 1}
          </li>
        ),
      )}
    </ol>
  );
}
