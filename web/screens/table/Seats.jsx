import { Seat } from "./Seat.jsx";
import "./Seats.css";

/** @import { Snapshot } from "../../platform/engine/protocol.js" */

/**
 * The other seats, clockwise from the near one: one at each side, and the rest in an arch above.
 * @param {{ table: Snapshot, near: number }} props
 */
export function Seats({ table, near }) {
  const { players } = table.setup.rules;
  const others = Array.from({ length: players - 1 }, (_, step) => (near + step + 1) % players);
  const hasSides = others.length > 1;
  const top = hasSides ? others.slice(1, -1) : others;
  return (
    <>
      {hasSides && <Seat table={table} seat={others[0]} place="left" />}
      <div class="seats-top">
        {top.map((seat, step) => {
          const fromMiddle = step - (top.length - 1) / 2;
          return <Seat key={step} table={table} seat={seat} place="top" drop={fromMiddle ** 2} />;
        })}
      </div>
      {hasSides && <Seat table={table} seat={others[others.length - 1]} place="right" />}
    </>
  );
}
