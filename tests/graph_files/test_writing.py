import warnings

import networkx as nx
import openpyxl
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from reading_checks import assert_edges

import lessons_lib as ll

RICH = [".json", ".graphml", ".gml", ".dot"]
TABLES = [".csv", ".tsv", ".xlsx"]
NAMES = ["=1+1", "'=x", "-1", "007", "NA", "北岸", 'a "b", c', "Saint-Denis", "# 1", "a\\", "To"]


def awkward(kind):
    graph = kind()
    nx.add_path(graph, NAMES)
    graph.add_edge("NA", "NA", weight=2.5, label="@loop")
    graph.add_edge("007", "NA", weight=3)
    graph.add_node("alone")
    return graph


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize("kind", [nx.MultiGraph, nx.MultiDiGraph, nx.Graph])
@pytest.mark.parametrize("suffix", RICH + TABLES)
def test_graphs_read_back_the_same(kind, suffix, tmp_path):
    graph = awkward(kind)
    if suffix in RICH:
        graph.add_node("NA", pos=(1.5, -2), label="here")
    ll.write_graph(graph, tmp_path / f"g{suffix}")
    back = ll.read_graph(tmp_path / f"g{suffix}")
    assert dict(back.nodes(data=True)) == dict(graph.nodes(data=True))
    assert back.adj == ll.graph(graph).adj
    assert back.is_directed() == graph.is_directed()


def test_json_keeps_the_types_of_names(tmp_path):
    graph = nx.MultiGraph([(1, "1"), ((0, 1), 1)])
    ll.write_graph(graph, tmp_path / "g.json")
    assert ll.read_graph(tmp_path / "g.json").adj == graph.adj
    with pytest.raises(ll.InputError, match="both written"):
        ll.write_graph(graph, tmp_path / "g.csv")


@pytest.mark.parametrize("suffix", TABLES)
def test_a_table_says_that_it_drops_positions(suffix, tmp_path):
    graph = ll.graph("A-B")
    graph.add_node("A", pos=(0, 1))
    with pytest.warns(UserWarning, match="attributes: pos"):
        ll.write_graph(graph, tmp_path / f"g{suffix}")


def test_names_are_never_formulas(tmp_path):
    graph = nx.Graph([("=1+1", "@A1")])
    ll.write_graph(graph, tmp_path / "g.xlsx")
    cell = openpyxl.load_workbook(tmp_path / "g.xlsx").active["A2"]
    assert (cell.value, cell.data_type) == ("=1+1", "s")
    ll.write_graph(graph, tmp_path / "g.csv")
    assert (tmp_path / "g.csv").read_text("utf-8").splitlines()[1] == "'=1+1,'@A1"


def test_a_refusal_leaves_the_old_file(tmp_path):
    file = tmp_path / "g.csv"
    file.write_text("old")
    with pytest.raises(ll.InputError, match="would change"):
        ll.write_graph(nx.Graph([(" A", "B")]), file)
    assert file.read_text() == "old"
    assert list(tmp_path.iterdir()) == [file]


@pytest.mark.parametrize(("name", "message"), [("g.png", ".graphml"), ("no/g.csv", "written")])
def test_bad_paths(name, message, tmp_path):
    with pytest.raises(ll.InputError, match=message):
        ll.write_graph(ll.graph("A-B"), tmp_path / name)


names = st.sampled_from([*NAMES, "0", "1", "From", "Total"]) | st.text(max_size=3)


@settings(derandomize=True, deadline=None, max_examples=200, database=None)
@given(st.lists(st.tuples(names, names), max_size=4), st.sampled_from(RICH + TABLES), st.booleans())
def test_any_graph_is_kept_or_refused(tmp_path_factory, pairs, suffix, directed):
    file = tmp_path_factory.getbasetemp() / f"any{suffix}"
    graph = nx.MultiDiGraph(pairs) if directed else nx.MultiGraph(pairs)
    try:
        with warnings.catch_warnings(action="error"):
            ll.write_graph(graph, file)
    except ll.InputError:
        assert suffix != ".json"  # which every refusal recommends
    else:
        assert_edges(ll.read_graph(file), pairs, directed)
