// A small game with a hint button and a stuck warning. Install the package in this folder, and serve it.
/* global document */
import { load } from "tilesolve/play";

const level = {
  rules: "sokoban",
  rows: ["#######", "#     #", "# $ $ #", "#@ #. #", "## .  #", "#######"],
};
const keys = { ArrowUp: "U", ArrowDown: "D", ArrowLeft: "L", ArrowRight: "R" };
const arrows = { U: "↑", D: "↓", L: "←", R: "→" };
const [board, message, stuck] = ["board", "message", "stuck"].map((id) =>
  document.getElementById(id),
);

const { play, startWorker } = await load();
const worker = startWorker();
const history = [play(level)];
let searches = new AbortController();

/** Asks the worker about the game. The answer is dropped if the player moves first. */
function ask(search, onAnswer) {
  const { signal } = searches;
  worker[search](history.at(-1), { signal, timeLimit: 5 }).then(onAnswer, (error) => {
    if (!signal.aborted) throw error;
  });
}

function show() {
  const { position, standing } = history.at(-1);
  board.style.gridTemplateColumns = `repeat(${level.rows[0].length}, auto)`;
  board.replaceChildren(
    ...[...level.rows.join("")].map((tile, cell) => {
      const square = document.createElement("div");
      square.className = { "#": "wall", ".": "target" }[tile] ?? "";
      if (cell === position.hero) square.textContent = "●";
      if (position.crates.includes(cell)) square.textContent = "▣";
      return square;
    }),
  );
  message.value = standing === "won" ? "You won!" : "";
  searches.abort();
  searches = new AbortController();
  ask("decide", ({ status }) => (stuck.hidden = status !== "unsolvable"));
}

document.addEventListener("keydown", (event) => {
  if (!(event.key in keys) || history.at(-1).standing !== "playing") return;
  event.preventDefault();
  const game = play(history.at(-1), keys[event.key]);
  if (!game.last.isBlocked) history.push(game);
  show();
});
document.getElementById("undo").onclick = () => {
  if (history.length > 1) history.pop();
  show();
};
document.getElementById("hint").onclick = () =>
  ask("hint", ({ nextMove }) => nextMove && (message.value = `Try ${arrows[nextMove]}`));
show();
