"""Makes many calls with a function's code. It reads {"Code", "Calls"}, and writes each result, or null for a failure."""

import json
import sys
import types


def main() -> None:
    given = json.load(sys.stdin)
    module = types.ModuleType("index")
    sys.modules["index"] = module  # dataclasses look their module up
    exec(compile(given["Code"], "index.py", "exec"), module.__dict__)
    results = []
    for call in given["Calls"]:
        try:
            results.append(module.apply_compute(types.SimpleNamespace(properties=call)).data["Value"])
        except module.Failure:
            results.append(None)
    json.dump(results, sys.stdout)


if __name__ == "__main__":
    main()
