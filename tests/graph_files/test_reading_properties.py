import contextlib

import networkx as nx
from hypothesis import given, settings
from hypothesis import strategies as st
from reading_checks import INPUTS, assert_edges

import lessons_lib as ll
from lessons_lib.graph_files.reading import read_upload
from lessons_lib.graph_files.reading.options import FORMS

seeded = settings(derandomize=True, deadline=None, max_examples=400, database=None)
PIECES = [
    *"AB0123-,;:\t\n\n  \"'[](){}|#=.<>，–→²",
    *["->", "-->", "From,To\n", "Weight", "Total", "1.5", "[,1]", "[1,]", "Old Town", "0 1\n"],
    *["graph {", "graph [", '{"nodes":', "<graphml>", "\\begin{matrix}", "sep=;\n", "Neighbours"],
]
texts = st.lists(st.sampled_from(PIECES), max_size=25).map("".join)
switch = st.sampled_from([None, None, True, False])
options = st.fixed_dictionaries(
    {"directed": switch, "header": switch, "form": st.none() | st.sampled_from(FORMS)}
)
values = st.recursive(
    st.none() | st.integers(-1, 3) | st.sampled_from([0.5, float("nan"), 10**400, "A", "", "A-B"]),
    lambda inner: (
        st.lists(inner, max_size=4)
        | st.lists(inner, max_size=4).map(tuple)
        | st.dictionaries(st.sampled_from(["A", "weight", 1, None]), inner, max_size=3)
    ),
)
SAMPLES = [file.read_bytes() for file in sorted(INPUTS.glob("[a-z]*"))]


def check_graph_or_input_error(read, *arguments, **options):
    with contextlib.suppress(ll.InputError):
        graph = read(*arguments, **options)
        assert isinstance(graph, nx.MultiGraph)
        assert f", {graph.number_of_edges():,} " in graph.graph["read_as"]


@seeded
@given(texts | st.text(), options)
def test_any_text(text, options):
    check_graph_or_input_error(ll.graph, text, **options)


@seeded
@given(values, options)
def test_any_value(value, options):
    check_graph_or_input_error(ll.graph, value, **options)


@seeded
@given(st.sampled_from(SAMPLES), st.data(), options)
def test_any_damage_to_a_file(sample, data, options):
    start = data.draw(st.integers(0, len(sample)))
    patch = data.draw(st.binary(max_size=4) | texts.map(str.encode))
    damaged = sample[:start] + patch + sample[start + data.draw(st.integers(0, 20)) :]
    name = data.draw(st.sampled_from(["a.csv", "a.txt", "a.gml"]))
    check_graph_or_input_error(read_upload, damaged, name, **options)


@seeded
@given(
    st.lists(st.tuples(st.integers(1, 6), st.integers(1, 6)), min_size=1, max_size=12),
    st.sampled_from([",", ";", "\t", " "]),
    st.sampled_from(["matrix", "labelled", "edges", "neighbours"]),
)
def test_a_graph_is_read_rightly_or_asked_about(pairs, separator, layout):
    graph = nx.MultiGraph(pairs)
    names = range(1, max(2, *graph) + 1)
    rows = [[graph.number_of_edges(u, v) for v in names] for u in names]
    if layout == "labelled":
        rows = [["", *names], *([u, *row] for u, row in zip(names, rows, strict=True))]
    elif layout == "edges":
        rows = [["from", "to"], *pairs]
    elif layout == "neighbours":
        rows = [[f"{u}:", *(v for _u, v in graph.edges(u))] for u in graph]
    text = "\n".join(separator.join(map(str, row)) for row in rows)
    try:
        read = ll.graph(text)
    except ll.InputError as error:
        assert layout == "matrix"
        assert 'form="matrix"' in str(error)
        read = ll.graph(text, form="matrix")
    assert_edges(read, pairs)
