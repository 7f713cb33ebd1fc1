import networkx as nx


def numbers(graph):
    degrees = [degree for _vertex, degree in graph.degree]
    return {"vertices": len(graph), "edges": graph.number_of_edges(), "sum": sum(degrees)}


def rings_and_paths(size):
    yield nx.MultiGraph(nx.path_graph(size + 1))
    yield nx.MultiGraph(nx.cycle_graph(size + 3))
    yield nx.MultiGraph(nx.complete_graph(min(size + 1, 6)))


def has_an_edge(graph):
    return graph.number_of_edges() > 0


def has_an_odd_vertex(graph):
    return any(degree % 2 for _vertex, degree in graph.degree)
