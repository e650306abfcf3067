import "../account/account.css";
import type { JSX } from "preact";
import { request } from "../app/api";
import { urlOf } from "../app/router";
import type { Leaderboard } from "../protocol";
import { quick, leaders as words } from "../text/account";
import { Pending } from "../ui/Notice";
import { useLoaded } from "../ui/useLoaded";
import { useTitle } from "../ui/useTitle";

export function Leaders(): JSX.Element {
  useTitle(words.title);
  const { value, refusal } = useLoaded(() => request<Leaderboard>("GET", "leaderboard"));
  if (!value) return <Pending refusal={refusal} />;
  return (
    <div class="column listing">
      <h1>{words.title}</h1>
      <p class="soft">{words.rule}</p>
      {value.players.length === 0 ? (
        <p>{words.empty}</p>
      ) : (
        <table class="leaders">
          <thead>
            <tr class="soft">
              {words.columns.map((column) => (
                <th key={column}>{column}</th>
              ))}
            </tr>
          </thead>
          <tbody>
            {value.players.map(({ id, name, rating }, index) => (
              <tr key={id}>
                <td>{index + 1}</td>
                <td class="name">
                  <bdi>{name}</bdi>
                </td>
                <td>{rating?.games}</td>
                <td>
                  <strong>{rating?.points}</strong>
                </td>
              </tr>
            ))}
          </tbody>
        </table>
      )}
      <a class="button primary" href={urlOf("quick")}>
        {quick.title}
      </a>
    </div>
  );
}
