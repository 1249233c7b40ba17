"""Usage: debian_tests.py FOLDER ROUTINE...

Runs CLBlast's own tests, which call its C++ API, from Debian's clblast-tests under `dagblas run`.
"""

import os
import re
import subprocess
import sys

for routine in sys.argv[2:]:
    tester = f"{sys.argv[1]}/clblast_test_x{routine}"
    command = os.environ["COMMAND_PATH"], "run", "--offload", "never", "--", tester
    result = subprocess.run(command, capture_output=True, text=True, check=False)
    assert result.returncode == 0, result.stdout + result.stderr
    passed = sum(map(int, re.findall(r"(\d+) test\(s\) passed", result.stdout)))
    served = sum(map(int, re.findall(r"dagblas_clblast: \w+ offloaded=(\d+)", result.stderr)))
    assert set(re.findall(r"(\d+) test\(s\) failed", result.stdout)) == {"0"}, result.stdout
    assert 0 < passed <= served, result.stdout + result.stderr
    print(routine, passed, "passed")
