// Shows what a bot's explain() returned: its behaviours, the evaluator's terms, and its plans.

const goalsText = (worth) => (typeof worth === "number" ? worth.toFixed(3) : "");
const scoreText = (plan) => goalsText(plan.score) || "miss";
const soonText = (plan) => `${plan.in.toFixed(2)} s`;
const remark = (text) => element("p", { className: "dim" }, text);

function table(id, header, rows) {
  const row = (tag, cells) => element("tr", {}, ...cells.map((cell) => element(tag, {}, cell)));
  return element("table", { id }, row("th", header), ...rows.map((cells) => row("td", cells)));
}

function behaviourList({ behaviours, chosen }) {
  const listed = behaviours.some(({ label }) => label === chosen) || !chosen;
  const all = listed ? behaviours : [...behaviours, { label: chosen }];
  return element("ol", { id: "behaviours" }, ...all.map(({ label, applies }) => {
    const state = label === chosen ? "chosen" : applies ? "applies" : "idle";
    return element("li", { className: state }, label);
  }));
}

function termTable({ winner, runner_up: runnerUp }) {
  if (!winner) return remark("No plan has won.");
  const plans = runnerUp ? [winner, runnerUp] : [winner];
  const names = new Set(plans.flatMap((plan) => Object.keys(plan.terms)));
  return table("terms", ["In goals", "Winner", "Runner-up"].slice(0, plans.length + 1), [
    ["plan", ...plans.map((plan) => plan.kind)],
    ["touch in", ...plans.map(soonText)],
    ...[...names].map((name) => [name, ...plans.map((plan) => goalsText(plan.terms[name] ?? 0))]),
    ["score", ...plans.map(scoreText)],
  ]);
}

function planTable({ plans }) {
  if (!plans.length) return remark("No plans were considered.");
  const worth = (plan) => plan.score ?? -Number.MAX_VALUE;
  const rows = plans.sort((a, b) => worth(b) - worth(a))
    .map((plan) => [plan.kind, soonText(plan), scoreText(plan)]);
  return table("plans", ["Plans considered", "Touch in", "Score"], rows);
}

/** The panel's contents. `json` is any bot's, so it may be in any form. */
function explanation(json) {
  if (!json) return [remark("This bot gives no reasons at this moment.")];
  try {
    const why = { behaviours: [], plans: [], ...JSON.parse(json) };
    return [behaviourList(why), termTable(why), planTable(why)];
  } catch {
    return [remark("This bot's reasons are not in the documented form:"), element("pre", {}, json)];
  }
}
