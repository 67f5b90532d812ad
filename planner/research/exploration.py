"""The graph of who speaks about whom, within a period. An edge's weight is its number of remarks."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from io import BytesIO
from typing import TYPE_CHECKING, Any, Literal

import msgspec
import numpy as np

from ...core.articles import EntityKind
from ...graph import networks
from ...graph.columns import NEVER, Flags, Ints, Statements, said_on
from ...graph.networks import Links
from .grouping import distinct
from .intents import Filters
from .results import frame_of
from .selection import Scope, flags

if TYPE_CHECKING:
    from networkx import DiGraph
    from pandas import DataFrame

ACTORS: tuple[EntityKind, ...] = ("person", "organisation")
"""Places are left out unless asked for: everyone speaks of the country, so it would join any two people."""

_CORE = 300
"""Central figures are sought among this many of the best linked, so that the search costs the same in any archive."""
_XML_FORBIDS = dict.fromkeys([*range(9), 11, 12, *range(14, 32), 0xFFFE, 0xFFFF], "\ufffd")


@dataclass(frozen=True, slots=True, kw_only=True)
class Node:
    id: str
    name: str
    kind: str
    spoke: int
    """Remarks by this entity, within the filters."""
    spoken_of: int
    """Remarks by other known speakers about it."""
    centrality: float | None = None
    community: int | None = None


@dataclass(frozen=True, slots=True, kw_only=True)
class Edge:
    source: str
    """Speaks about `target`."""
    target: str
    remarks: int
    first: str | None
    last: str | None


@dataclass(frozen=True, slots=True, kw_only=True)
class Network:
    nodes: list[Node]
    edges: list[Edge]
    nodes_matched: int
    edges_matched: int
    """Between the nodes that are shown."""
    truncated: bool
    withheld: bool = False
    notices: tuple[str, ...] = ()

    def graph(self) -> "DiGraph[str]":
        import networkx as nx

        graph: DiGraph[str] = nx.DiGraph()
        for node in map(_attributes, self.nodes):
            graph.add_node(node.pop("id"), label=node["name"], **node)
        for edge in map(_attributes, self.edges):
            graph.add_edge(edge.pop("source"), edge.pop("target"), weight=edge["remarks"], **edge)
        return graph

    def frame(self) -> "DataFrame":
        """The nodes. `networkx.to_pandas_edgelist(network.graph())` gives the edges."""
        return frame_of(msgspec.to_builtins(self.nodes))

    def xml(self, kind: Literal["graphml", "gexf"]) -> bytes:
        import networkx as nx

        file = BytesIO()
        (nx.write_graphml_xml if kind == "graphml" else nx.write_gexf)(self.graph(), file)  # pyright: ignore
        return file.getvalue()


@dataclass(frozen=True, slots=True)
class Explorer:
    scope: Scope
    table: Statements
    links: Links
    spoke: Ints

    @classmethod
    def within(cls, scope: Scope, filters: Filters) -> "Explorer":
        selection, entities = scope.statements(filters), len(scope.catalogue.names)
        table = selection.table
        rows, about = selection.about()
        speaker, said_by = table.speaker.take(rows), selection.speakers(entities)
        linking = (speaker < entities) & (speaker != about)
        pairs = distinct(table.lead.take(rows[linking]).astype(np.int64) << 32 | about[linking])
        remark, target = pairs >> 32, pairs & 0xFFFFFFFF
        spoke = np.bincount(said_by.take(selection.remarks()), minlength=entities + 1)
        return cls(scope, table, Links(entities, said_by.take(remark), target, remark), spoke)

    def neighbours(self, entity_id: str, kinds: Sequence[str], page: slice) -> Network:
        """The entity, then those that it has most remarks with, in either direction."""
        centre = self._number(entity_id)
        own = self.links.where((self.links.source == centre) | (self.links.target == centre))
        own = own.among(self._allowed(kinds, centre))
        ranked = _strongest(own)
        others = ranked[ranked != centre]
        shown = [centre, *others[page].tolist()]
        return self._network(shown, own, len(others) + 1)

    def path(self, start_id: str, end_id: str, kinds: Sequence[str]) -> Network:
        """Nodes and edges are in the path's order. There are none if the two are not joined."""
        ends = self._number(start_id), self._number(end_id)
        links = self.links.among(self._allowed(kinds, *ends))
        found = networks.best_path(links, *ends)
        # A shortest path has no short cuts, so the edges between its nodes are its own.
        network = self._network(found, links, len(found))
        place = {node.id: at for at, node in enumerate(network.nodes)}
        return replace(network, edges=sorted(network.edges, key=lambda edge: place[edge.source] + place[edge.target]))

    def overview(self, kinds: Sequence[str], limit: int | None, most_edges: int | None) -> Network:
        """The central figures, in that order, and their communities."""
        links = self.links.among(self._allowed(kinds))
        linked = _strongest(links)
        members: list[int] = linked[: limit and max(limit, _CORE)].tolist()
        scores = networks.centrality(links.among(flags(links.entities, members)), members)
        shown = sorted(scores, key=lambda entity: (-round(scores[entity], 9), entity))[:limit]
        core = links.among(flags(links.entities, shown))
        community = {member: n for n, members in enumerate(networks.communities(core), 1) for member in members}
        network = self._network(shown, core, len(linked), most_edges)
        nodes = [
            replace(node, centrality=round(scores[entity], 6), community=community.get(entity))
            for entity, node in zip(shown, network.nodes, strict=True)
        ]
        return replace(network, nodes=nodes)

    def _number(self, entity_id: str) -> int:
        return self.scope.catalogue.entity_numbers[entity_id]

    def _allowed(self, kinds: Sequence[str], *always: int) -> Flags:
        return self.scope.of_kind(kinds) | flags(self.links.entities + 1, always)

    def _network(self, shown: list[int], links: Links, matched: int, most_edges: int | None = None) -> Network:
        catalogue = self.scope.catalogue
        spoken_of = np.bincount(self.links.target, minlength=links.entities)
        nodes = [
            Node(
                id=catalogue.entity_ids[entity],
                name=catalogue.names[entity],
                kind=catalogue.kind_of(entity),
                spoke=int(self.spoke[entity]),
                spoken_of=int(spoken_of[entity]),
            )
            for entity in shown
        ]
        edges, edges_matched = self._edges(links.among(flags(links.entities, shown)), most_edges)
        cut = len(nodes) < matched or len(edges) < edges_matched
        return Network(nodes=nodes, edges=edges, nodes_matched=matched, edges_matched=edges_matched, truncated=cut)

    def _edges(self, links: Links, most: int | None) -> tuple[list[Edge], int]:
        """The heaviest first."""
        ids, table = self.scope.catalogue.entity_ids, self.table
        source, target, counts = links.edges()
        remarks = links.remark[np.lexsort((links.remark, links.target, links.source))]
        starts = np.cumsum(counts) - counts
        dated = np.add.reduceat(table.first[remarks] != NEVER, starts, dtype=np.int64) if len(starts) else starts
        kept = np.argsort(-counts, kind="stable")[:most]
        first, last = (
            list(map(said_on, table.first[rows].tolist(), table.last[rows].tolist()))
            for rows in (remarks[starts[kept]], remarks[(starts + np.maximum(dated - 1, 0))[kept]])
        )
        columns = zip(source[kept].tolist(), target[kept].tolist(), counts[kept].tolist(), first, last, strict=True)
        return [
            Edge(source=ids[int(s)], target=ids[int(t)], remarks=n, first=a, last=b) for s, t, n, a, b in columns
        ], len(counts)


def _strongest(links: Links) -> Ints:
    strength = links.strength()
    linked = np.flatnonzero(strength)
    return linked[np.argsort(-strength[linked], kind="stable")]


def _attributes(record: Node | Edge) -> dict[str, Any]:
    """Neither GraphML nor GEXF has a null, and XML has no control characters."""
    given: Mapping[str, Any] = msgspec.to_builtins(record)
    kept = {name: value for name, value in given.items() if value is not None}
    return {name: value.translate(_XML_FORBIDS) if isinstance(value, str) else value for name, value in kept.items()}
