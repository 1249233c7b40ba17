"""layers.py finds each kind of fault in a small tree, and nothing in a sound one."""

import json
import subprocess
import tempfile
import unittest
from pathlib import Path

import layers

TABLE = """
| Folder | Its job | May use |
|---|---|---|
| `low/` | | |
| `middle/` | | `low/` |
| `runtime/api/` | | `middle/` |
| `program/` | | |
"""


def function(name, *callees):
    body = "".join(f"void {callee}(void); {callee}();" for callee in callees)
    return f"void {name}(void) {{ {body} }}\n"


SOUND = {
    "docs/architecture.md": TABLE,
    "low/a.h": "",
    "low/a.c": function("a", "b"),
    "low/b.c": function("b", "c"),
    "low/c.c": function("c", "a"),
    "middle/m.h": "",
    "middle/m.c": function("m", "a"),
    "runtime/api/door.c": '#include "low/a.h"\n' + function("dagblas_door", "a", "m"),
    "program/main.c": function("run", "dagblas_door"),
}


def faults(changes):
    files = SOUND | changes
    with tempfile.TemporaryDirectory() as folder:
        root = Path(folder).resolve()
        for name, text in files.items():
            (root / name).parent.mkdir(parents=True, exist_ok=True)
            (root / name).write_text(text)
        units = [
            {"directory": folder, "file": f"{root}/{name}", "command": f"cc -I. -c {name} -o {i}.o"}
            for i, name in enumerate(files)
            if name.endswith(".c")
        ]
        for unit in units:
            subprocess.run(unit["command"].split(), cwd=root, check=True)
        (root / "compile_commands.json").write_text(json.dumps(units))
        return list(layers.faults(root, root))


class Layers(unittest.TestCase):
    def test_a_sound_tree(self):
        self.assertEqual(faults({}), [])

    def test_each_fault(self):
        for fault, changes in {
            "stray/s.h is in no folder of the table": {"stray/s.h": ""},
            "low/u.h may not include middle/m.h": {"low/u.h": '#include "middle/m.h"'},
            "low/v.h may not include middle/m.h": {"low/v.h": '#include "../middle/m.h"'},
            "low/u.c may not call m in middle/m.c": {"low/u.c": function("u", "m")},
            "program/u.c may not call m in middle/m.c": {"program/u.c": function("u", "m")},
            "low/u.c may not call dagblas_door in runtime/api/door.c": {
                "low/u.c": function("u", "dagblas_door")
            },
            "a circle of calls has 4 files: low/a.c, low/b.c, low/c.c, low/d.c": {
                "low/c.c": function("c", "d"),
                "low/d.c": function("d", "a"),
            },
            "a circle of calls crosses folders: middle/m.c, middle/part/n.c": {
                "middle/m.c": function("m", "n"),
                "middle/part/n.c": function("n", "m"),
            },
        }.items():
            with self.subTest(fault):
                self.assertEqual(faults(changes), [fault])


if __name__ == "__main__":
    unittest.main()
