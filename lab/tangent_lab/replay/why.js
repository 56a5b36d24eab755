// Shows what a bot's explain() returned: what it drove, what that beat, and what the names mean.

const goalsText = (worth) => (typeof worth === "number" ? worth.toFixed(3) : "");
const scoreText = (plan) => goalsText(plan.score) || "miss";
const soonText = (plan) => `${plan.in.toFixed(2)} s`;
const heading = (text) => element("h3", {}, text);

/** A name, with any notes on it in small type. */
function noted(name, ...notes) {
  const given = notes.filter((note) => typeof note === "string" && note);
  return element("span", {}, name, ...given.map((note) => element("small", {}, note)));
}

function table(id, header, rows) {
  const row = (tag, cells) => element("tr", {}, ...cells.map((cell) => element(tag, {}, cell)));
  return element("table", { id }, row("th", header), ...rows.map((cells) => row("td", cells)));
}

function headline({ chosen, because }, glossary) {
  const doing = element("p", { id: "doing" }, noted(chosen ?? "", glossary.behaviours?.[chosen]));
  return [...(chosen ? [doing] : []), ...(because ? [element("p", { id: "because" }, because)] : [])];
}

function outcomeText({ winner, runner_up: second }) {
  if (!winner) return `No plan for the ball is being driven.${second ? ` It passed over: ${second.kind}.` : ""}`;
  if (!(second && goalsText(winner.score) && goalsText(second.score))) return `Driving: ${winner.kind}.`;
  const lead = winner.score - second.score;
  const other = `${second.kind === winner.kind ? "another " : ""}${second.kind}`;
  return `Driving: ${winner.kind}. It ${lead < 0 ? "trails" : "beat"} ${other} by ${goalsText(Math.abs(lead))} goals.`;
}

function termTable({ winner, runner_up: second }, glossary) {
  const plans = [winner, second].filter(Boolean);
  if (!plans.length) return [];
  const names = new Set(plans.flatMap((plan) => Object.keys(plan.terms ?? {})));
  const titles = winner ? ["Driven", "Beaten"].slice(0, plans.length) : ["Passed over"];
  return [table("terms", ["In goals", ...titles], [
    ["plan", ...plans.map((plan) => noted(plan.kind, plan.detail))],
    ["touch in", ...plans.map(soonText)],
    ...[...names].map((name) =>
      [noted(name, glossary.terms?.[name]), ...plans.map((plan) => goalsText(plan.terms?.[name] ?? 0))]),
    ["score", ...plans.map(scoreText)],
  ])];
}

/** A plan that says how far `behind` it lost is shown by that, since its score may be an old one. */
function planTable({ plans }, glossary) {
  if (!plans.length) return [];
  const rank = (plan) => (goalsText(plan.score) ? ("behind" in plan ? -1e3 - plan.behind : plan.score) : -1e9);
  const sorted = plans.toSorted((a, b) => rank(b) - rank(a));
  const rows = sorted.map((plan) => {
    const first = sorted.find(({ kind }) => kind === plan.kind) === plan;
    const result = "behind" in plan ? `lost by ${goalsText(plan.behind)}` : scoreText(plan);
    return [noted(plan.kind, first && glossary.plans?.[plan.kind], plan.detail), soonText(plan), result];
  });
  return [table("plans", ["Plans considered", "Touch in", "Score now"], rows)];
}

function behaviourList({ behaviours, chosen }, glossary) {
  const listed = behaviours.some(({ label }) => label === chosen) || !chosen;
  const all = listed ? behaviours : [...behaviours, { label: chosen }];
  if (!all.length) return [];
  const key = Object.entries({ chosen: "chosen", applies: "applies", idle: "does not" })
    .flatMap(([className, text]) => [element("span", { className }, text), " "]);
  const items = all.map(({ label, applies }) => {
    const className = label === chosen ? "chosen" : applies ? "applies" : "idle";
    return element("li", {}, noted(element("span", { className }, label), glossary.behaviours?.[label]));
  });
  return [heading("Behaviours, by priority"), element("p", {}, ...key), element("ol", { id: "behaviours" }, ...items)];
}

/** The panel's contents. `json` and `glossary` are any bot's, so they may be in any form. */
function explanation(json, glossary) {
  if (!json) return [remark("This bot gives no reasons at this moment.")];
  try {
    const why = { behaviours: [], plans: [], ...JSON.parse(json) };
    const outcome = () => [element("p", { id: "outcome" }, outcomeText(why))];
    return [headline, outcome, termTable, planTable, behaviourList].flatMap((part) => part(why, glossary ?? {}));
  } catch {
    return [remark("This bot's reasons are not in the documented form:"), element("pre", {}, json)];
  }
}
