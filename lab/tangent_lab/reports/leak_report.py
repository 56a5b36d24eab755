"""What `tangent leaks` prints and logs."""

from collections.abc import Mapping

from tangent_lab.leaks.accounts import Account
from tangent_lab.leaks.findings import Findings
from tangent_lab.reports.figures import as_data, figure, signed
from tangent_lab.reports.text import say, show_table

_MOST_ROWS = 20
_MOST_FALLS = 5


def leak_data(found: Findings) -> dict[str, object]:
    tables = {
        name: {key: as_data(row) for key, row in table.items()}
        for name, table in found._asdict().items()
        if isinstance(table, dict)
    }
    worst = [
        {"goals": f.goals, "seed": f.seed, "second": f.second, "label": f.label}
        for f in found.worst
    ]
    return {**as_data(found._replace(worst=[])), **tables, "worst": worst}


def show_leaks(found: Findings) -> None:
    bot, opponent = found.bot or "The bot", found.opponent or "Its opponent"
    say(
        f"\n{bot} v {opponent}, {found.size}v{found.size}: {found.scored} - {found.conceded} in "
        f"{found.episodes} episodes, or {found.minutes:.1f} minutes. "
        f"Real goals a minute: {signed(found.goals_a_minute)}."
    )
    for title, table in (("Label", found.labels), ("Role", found.roles), ("Ball", found.phases)):
        if table:
            _show_accounts(title, table)
    say("The judge's gains and losses, for each minute of all play. In brackets, 95% intervals.")
    say(_largest(found.labels or found.phases))
    if found.partings:
        rows = [(word, games, signed(goals)) for word, (games, goals) in found.partings.items()]
        show_table("Parts from the baseline", ["Games", "Goals in the next 4 s"], rows[:_MOST_ROWS])
        say(f"Games of one seed most often begin to differ under: {rows[0][0]}.")
    habits = [(name, *(figure(n, ".0f") for n in pair)) for name, pair in found.habits.items()]
    show_table("Habit", [bot, opponent], habits)
    if found.effects:
        varied = [
            (choice, count, signed(goals), signed(ending), signed(lead, 3), signed(boost, 0))
            for choice, (count, goals, ending, lead, boost) in found.effects.items()
        ]
        header = [
            "Goals an episode",
            "Judged at the end",
            "The judge's mean lead",
            "Boost a minute",
        ]
        show_table("Second value, less the first", ["Episodes", *header], varied)
    falls = [(f.label, f.seed, f"{f.second:.1f}", f"{f.goals:+.2f}") for f in found.worst]
    if falls:
        show_table("Worst moments", ["Seed", "At, s", "Goals in 2 s"], falls[:_MOST_FALLS])


def _show_accounts(title: str, table: Mapping[str, Account]) -> None:
    largest = sorted(table, key=lambda word: -abs(table[word].leak.value))[:_MOST_ROWS]
    rows = [
        (word or "(none)", f"{account.time:.0%}", *map(signed, filter(None, account[1:])))
        for word, account in table.items()
        if word in largest
    ]
    show_table(title, ["Time", "Goals a minute", "Less the baseline"][: len(rows[0]) - 1], rows)
    if len(table) > _MOST_ROWS:
        say(f"And {len(table) - _MOST_ROWS} smaller ones, which --json lists.")


def _largest(table: Mapping[str, Account]) -> str:
    for word, account in table.items():
        if account.leak.high < 0:
            new = " that the baseline lacks" if account.change else ""
            return f"The largest clear leak{new}: {word or '(none)'}."
    return "No leak is clear yet. More --runs narrow the intervals."
