"""What every shipped schedule of Number Two must keep to, judged without the core's solver."""

from collections import defaultdict
from statistics import mean

import networkx as nx

from poople_core.words import lexicon


def word_graph(words):
    alike = defaultdict(list)
    for word in words:
        for at in range(len(word)):
            alike[word[:at], word[at + 1 :]].append(word)
    graph = nx.Graph()
    for group in alike.values():
        graph.add_edges_from(nx.complete_graph(group).edges)
    return graph


def too_soon(pairs, pair_gap):
    """The days of two laps whose pair, or one of whose words, has come too lately."""
    last, faults = {}, []
    for day in range(len(pairs.past) + 2 * len(pairs.repeating)):
        start, target, _ = pairs.day(day)
        for key, gap in {frozenset((start, target)): pair_gap, start: 31, target: 31}.items():
            if day - last.get(key, -gap) < gap:
                faults.append((day, key))
            last[key] = day
    return faults


def check_schedule(game, days):
    """At least that many `days` of fair pairs, kept apart and harder towards Sunday."""
    pairs, tiers = game.lock.pairs, {}
    for length in 3, 4, 5:
        tiers |= game.tiers_of_length(length)
    whole = word_graph(tiers)
    everyday = word_graph(word for word in tiers if tiers[word] <= lexicon.EVERYDAY)
    pars = defaultdict(list)
    for day, (start, target, prompt) in enumerate(pairs.repeating, len(pairs.past)):
        par = nx.shortest_path_length(whole, start, target)
        assert 4 <= par == nx.shortest_path_length(everyday, start, target) <= 8, (start, target)
        assert game.target not in (start, target)
        assert len(prompt.format(start=start, target=target)) <= 40, prompt
        pars[(game.lock.identity.first_day.weekday() + day) % 7].append(par)
    assert len(pairs.repeating) >= days
    assert len(pairs.repeating) % 7 == 0
    assert too_soon(pairs, min(days, 365)) == []
    means = [mean(pars[weekday]) for weekday in range(7)]
    assert means == sorted(means)
    assert means[-1] > means[0] + 1
