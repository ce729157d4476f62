"""Runs the tests of the cases that were converted: run.py CASES CONVERTED."""

import importlib.util
import runpy
import sys
import time
import traceback
from pathlib import Path

LACKS_LIBRARIES = 77


def main(cases: Path, converted: Path) -> int:
    if not all(importlib.util.find_spec(name) for name in ("moto", "cfnlint")):
        return LACKS_LIBRARIES
    from cloud import empty_cloud
    from harness import Stack

    failed = False
    for case in sorted(converted.iterdir()):
        names = runpy.run_path(str(cases / case.name / "test.py"))
        tests = {name: test for name, test in names.items() if name.startswith("test_")}
        assert tests, f"{case.name} has no test"
        for name, test in tests.items():
            started = time.process_time()
            try:
                with empty_cloud():
                    stack = Stack(case)
                    test(stack)
                    stack.delete()
                print(f"ok   {case.name} {name} {time.process_time() - started:.1f}s")
            except Exception:
                print(f"FAIL {case.name} {name}\n{traceback.format_exc()}")
                failed = True
    return int(failed)


if __name__ == "__main__":
    sys.exit(main(Path(sys.argv[1]), Path(sys.argv[2])))
