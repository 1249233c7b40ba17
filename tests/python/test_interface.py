import ast
import inspect
from pathlib import Path

import dagblas
from dagblas import _core


def public(names):
    return {name for name in names if not name.startswith("_")}


def declared(body):
    return public(getattr(node, "name", None) or node.target.id for node in body if is_named(node))


def is_named(node):
    return isinstance(node, ast.FunctionDef | ast.ClassDef | ast.AnnAssign)


def test_the_stub_has_what_the_extension_has():
    stub = ast.parse(Path(dagblas.__file__).with_name("_core.pyi").read_text())
    assert declared(stub.body) == public(vars(_core))
    for node in stub.body:
        if isinstance(node, ast.ClassDef):
            assert declared(node.body) == public(vars(getattr(_core, node.name)))


def test_all_that_is_public_has_a_docstring():
    assert set(dagblas.__all__) == public(vars(dagblas))
    for module in (dagblas, dagblas.blas):
        for name in module.__all__:
            assert inspect.getdoc(getattr(module, name)), name
