// The duel's rules, for the comparison alone.
import { createHash, randomBytes } from "node:crypto";

const SIZE = 7;
const WALLS = 32;
const MIN_ROUTE = 14;
const MOVE_MS = 45_000;
const STARTS = [
  [6, 0],
  [6, 6],
];
const GOALS = [
  [0, 6],
  [0, 0],
];
const STEPS = new Map([
  ["up", [-1, 0]],
  ["down", [1, 0]],
  ["left", [0, -1]],
  ["right", [0, 1]],
]);

const square = ([row, column]) => row * SIZE + column;
const cell = (square) => [Math.floor(square / SIZE), square % SIZE];

// The 84 edges in ascending order, and for each square its [neighbour, edge] pairs.
const EDGES = [];
const EXITS = Array.from({ length: SIZE * SIZE }, () => []);
for (let from = 0; from < SIZE * SIZE; from++) {
  for (const to of [from + 1, from + SIZE]) {
    if (to >= SIZE * SIZE || (to === from + 1 && to % SIZE === 0)) continue;
    EXITS[from].push([to, EDGES.length]);
    EXITS[to].push([from, EDGES.length]);
    EDGES.push([from, to]);
  }
}
const edgeBetween = (a, b) => EXITS[square(a)].find((exit) => exit[0] === square(b))[1];
const edgeCells = (edge) => EDGES[edge].map(cell);

function shortestRoute(bits, seat) {
  const distance = new Int8Array(SIZE * SIZE).fill(-1);
  const queue = [square(STARTS[seat])];
  distance[queue[0]] = 0;
  for (let head = 0; head < queue.length; head++) {
    for (const exit of EXITS[queue[head]]) {
      if (bits[exit[1]] || distance[exit[0]] >= 0) continue;
      distance[exit[0]] = distance[queue[head]] + 1;
      queue.push(exit[0]);
    }
  }
  return distance[square(GOALS[seat])];
}

// Walls go on 32 of the edges outside a random spanning tree, until both routes are fair.
function generateMaze() {
  const order = EDGES.map((_, edge) => edge);
  const parent = new Uint8Array(SIZE * SIZE);
  const bits = new Uint8Array(EDGES.length);
  const root = (at) => {
    if (parent[at] !== at) parent[at] = root(parent[at]);
    return parent[at];
  };
  for (;;) {
    for (let i = order.length - 1; i > 0; i--) {
      const j = Math.floor(Math.random() * (i + 1));
      const edge = order[i];
      order[i] = order[j];
      order[j] = edge;
    }
    for (let at = 0; at < parent.length; at++) parent[at] = at;
    bits.fill(0);
    let walls = 0;
    for (const edge of order) {
      const a = root(EDGES[edge][0]);
      const b = root(EDGES[edge][1]);
      if (a !== b) parent[a] = b;
      else if (walls++ < WALLS) bits[edge] = 1;
    }
    const route = shortestRoute(bits, 0);
    if (route >= MIN_ROUTE && route === shortestRoute(bits, 1)) return bits.join("");
  }
}

function newDuel() {
  const maze = generateMaze();
  const nonce = randomBytes(16).toString("hex");
  const seat = Math.random() < 0.5 ? 0 : 1;
  return {
    secret: { maze, nonce },
    commitment: createHash("sha256").update(`${nonce}:${seat}:${maze}`).digest("hex"),
    seq: 1,
    turn: { number: 1, seat, remaining_ms: MOVE_MS },
    pawns: [...STARTS],
    doubleChances: [2, 2],
    walls: [],
    explored: [],
  };
}

function started(duel) {
  const pawns = duel.pawns.map((at, seat) => ({
    at,
    start: STARTS[seat],
    goal: GOALS[seat],
    double_chances: duel.doubleChances[seat],
  }));
  const game = {
    round: 1,
    history: [],
    turn: duel.turn,
    pawns,
    walls: [],
    explored: [],
    commitment: duel.commitment,
  };
  return { seq: duel.seq, game };
}

function passTurn(duel) {
  const { number, seat } = duel.turn;
  duel.turn = { number: number + 1, seat: 1 - seat, remaining_ms: MOVE_MS };
  return duel.turn;
}

// Checks the whole plan, then walks it. Returns the `moved` payload, or an error code.
function move(duel, seat, request) {
  if (!Array.isArray(request?.steps)) return "bad_message";
  if (!duel.turn) return "not_playing";
  const { turn, steps } = request;
  const double_chance = request.double_chance === true;
  if (turn !== duel.turn.number) return "stale_turn";
  if (seat !== duel.turn.seat) return "not_your_turn";
  if (double_chance && duel.doubleChances[seat] === 0) return "no_double_chance";

  const plan = [];
  const onGoal = (at) => square(at) === square(GOALS[seat]);
  let at = duel.pawns[seat];
  for (const step of steps) {
    const delta = STEPS.get(step);
    if (!delta) return "bad_message";
    if (onGoal(at)) return "wrong_length";
    const to = [at[0] + delta[0], at[1] + delta[1]];
    if (to[0] < 0 || to[0] >= SIZE || to[1] < 0 || to[1] >= SIZE) return "off_board";
    const edge = edgeBetween(at, to);
    if (duel.walls.includes(edge)) return "known_wall";
    plan.push({ to, edge });
    at = to;
  }
  const length = double_chance ? 6 : 3;
  if (plan.length > length || (plan.length < length && !onGoal(at))) return "wrong_length";

  const walked = [];
  let wall = null;
  for (const { to, edge } of plan) {
    if (duel.secret.maze[edge] === "1") {
      duel.walls.push(edge);
      wall = edgeCells(edge);
      at = STARTS[seat];
      break;
    }
    if (!duel.explored.includes(edge)) duel.explored.push(edge);
    walked.push(to);
  }
  if (double_chance) duel.doubleChances[seat]--;
  duel.pawns[seat] = at;
  const next = onGoal(at) ? null : passTurn(duel);
  duel.turn = next;
  return { seq: ++duel.seq, turn, seat, walked, wall, at, double_chance, next };
}

function timeOut(duel) {
  const { number, seat } = duel.turn;
  return { seq: ++duel.seq, turn: number, seat, next: passTurn(duel) };
}

export { MOVE_MS, move, newDuel, started, timeOut };
