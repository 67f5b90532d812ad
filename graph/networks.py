"""Who speaks about whom, as arrays, and as networkx graphs of the parts that need its algorithms."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, Self

import numpy as np

from .columns import Flags, Ints

if TYPE_CHECKING:
    from networkx import Graph

MOST_STEPS = 6


@dataclass(frozen=True, slots=True)
class Links:
    """One row for each remark and each other entity that it is about, in the order of the remarks."""

    entities: int
    source: Ints
    target: Ints
    remark: Ints

    def where(self, kept: Flags) -> Self:
        return type(self)(self.entities, self.source[kept], self.target[kept], self.remark[kept])

    def among(self, members: Flags) -> Self:
        return self.where(members[self.source] & members[self.target])

    def strength(self) -> Ints:
        """For each entity, the links that it is at either end of."""
        return np.bincount(self.source, minlength=self.entities) + np.bincount(self.target, minlength=self.entities)

    def edges(self) -> tuple[Ints, Ints, Ints]:
        """Each source and target once, in order, with the number of remarks."""
        pairs, counts = np.unique(self.source.astype(np.int64) * self.entities + self.target, return_counts=True)
        return pairs // self.entities, pairs % self.entities, counts

    def graph(self, members: Iterable[int] = ()) -> "Graph[int]":
        """Without direction. Nodes and edges go in sorted, since networkx's results depend on their order."""
        import networkx as nx

        graph: Graph[int] = nx.Graph()
        graph.add_nodes_from(sorted(members))  # pyright: ignore[reportUnknownMemberType]
        ends = np.minimum(self.source, self.target), np.maximum(self.source, self.target)
        edges = zip(*(column.tolist() for column in Links(self.entities, *ends, self.remark).edges()), strict=True)
        graph.add_weighted_edges_from(edges)  # pyright: ignore[reportUnknownMemberType]
        return graph


def best_path(links: Links, start: int, end: int) -> list[int]:
    """Of the shortest paths, in either direction of speech, the one with most remarks behind it. Empty if none.

    networkx would spend far longer building a whole archive's graph than searching it, so it gets only the entities
    that lie on some shortest path.
    """
    import networkx as nx

    from_start = _steps(links, start, end)
    if from_start[end] > MOST_STEPS:
        return []
    on_a_path = from_start + _steps(links, end, start) == from_start[end]
    near = links.among(on_a_path)
    graph = near.where(from_start[near.source] != from_start[near.target]).graph()

    def cost(_source: int, _target: int, edge: dict[str, Any]) -> float:
        return MOST_STEPS + 1 / edge["weight"]

    return nx.dijkstra_path(graph, start, end, weight=cost) if start != end else [start]


def centrality(links: Links, members: list[int]) -> dict[int, float]:
    """PageRank, over links in either direction.

    Along the direction of speech it would pool in any pair that speak only of each other, however obscure.
    """
    import networkx as nx

    graph = links.graph(members)
    return nx.pagerank(graph, max_iter=500, tol=1e-9)  # pyright: ignore[reportUnknownMemberType]


def communities(links: Links) -> list[list[int]]:
    """Louvain's, with a fixed seed, the largest first."""
    import networkx as nx

    graph = links.graph()
    found: list[set[int]] = nx.community.louvain_communities(graph, seed=0) if len(graph) else []  # pyright: ignore
    return sorted(map(sorted, found), key=lambda members: (-len(members), members))


def _steps(links: Links, start: int, end: int) -> Ints:
    """Each entity's distance from `start`, as far as `end` is; more than MOST_STEPS for the rest."""
    steps = np.full(links.entities, MOST_STEPS + 1, np.int8)
    steps[start] = 0
    for step in range(MOST_STEPS):
        if steps[end] <= step:
            break
        edge = steps == step
        reached = np.concatenate([links.target[edge[links.source]], links.source[edge[links.target]]])
        steps[reached] = np.minimum(steps[reached], step + 1)
    return steps
