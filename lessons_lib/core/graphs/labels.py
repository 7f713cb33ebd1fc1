"""The labels that drawing programs give to vertices whose own names are only n0, n1, ..."""

from collections import Counter
from typing import Any

import networkx as nx

from lessons_lib.core.graphs.edges import Graph, Vertex, edges_of


def labels_of(graph: Graph) -> dict[Vertex, str]:
    """What to call each vertex that has a `label`. One that is shared gets the name after it.

    >>> G = nx.path_graph("abc")
    >>> nx.set_node_attributes(G, {"a": "Mill", "b": "Inn", "c": "Inn"}, "label")
    >>> labels_of(G)
    {'a': 'Mill', 'b': 'Inn (b)', 'c': 'Inn (c)'}
    """
    given = ((v, data["label"]) for v, data in graph.nodes(data=True) if "label" in data)
    texts = ((v, " ".join(str(label).split())) for v, label in given if label is not None)
    labels = {v: text for v, text in texts if text and text != str(v)}
    while labels:
        uses = Counter(labels.get(v, str(v)) for v in graph)
        shared = {v: f"{text} ({v})" for v, text in labels.items() if uses[text] > 1}
        # Vertices such as 1 and "1" cannot be told apart even so.
        if not shared or len(set(shared.values())) < len(shared):
            return {v: text for v, text in labels.items() if v not in shared}
        labels |= shared
    return labels


def as_shown(subject: Any) -> Any:
    """A graph with its labels for vertices, so that its picture and all words about it agree."""
    labels = labels_of(subject) if isinstance(subject, nx.Graph) else {}
    if not labels:
        return subject
    shown = nx.relabel_nodes(subject, labels)
    for _vertex, data in shown.nodes(data=True):
        data.pop("label", None)
    for data in edges_of(shown).values():
        if "tail" in data:
            data["tail"] = labels.get(data["tail"], data["tail"])
    return shown
