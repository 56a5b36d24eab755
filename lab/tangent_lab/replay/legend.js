// What the bots say that their drawings mean.

const SAMPLES = { line: "", square: "", text: "Aa" };

/** One list for each different legend, under the numbers of the cars that gave it. */
function botLegends(game) {
  const given = game.guides.map(({ legend }) => JSON.stringify(legend));
  return [...new Set(given)].flatMap((text) => {
    const same = [...given.keys()].filter((car) => given[car] === text);
    const { legend } = game.guides[same[0]];
    if (!Array.isArray(legend)) return [];
    const items = legend.filter((entry) => Array.isArray(entry) && entry[0] in SAMPLES).map(([shape, colour, meaning]) => {
      const sample = element("i", { className: shape }, SAMPLES[shape]);
      sample.style.color = legible(colour);
      return element("li", {}, sample, " ", meaning);
    });
    const title = `${game.cars[same[0]].name} (${same.map((car) => car + 1).join(", ")}) draws`;
    return [element("ul", { className: "bot-legend" }, element("li", {}, element("h2", {}, title)), ...items)];
  });
}
