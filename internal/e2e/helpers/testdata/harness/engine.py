"""Runs real Terraform against the moto of this process."""

import json
import logging
import os
import shutil
import subprocess
import tempfile
from pathlib import Path

from cloud import Json
from moto.server import ThreadedMotoServer


def terraform_apply(source: Path, **variables: str) -> Json:
    """Applies a copy of a folder, and returns its outputs."""
    plugins = Path(os.environ["STACKFERRY_TEST_PLUGINS"])
    provider = next(plugins.glob("*/hashicorp/aws")).relative_to(plugins)
    logging.getLogger("werkzeug").setLevel(logging.ERROR)
    server = ThreadedMotoServer("127.0.0.1", port=0, verbose=False)
    server.start()
    settings = {"AWS_ENDPOINT_URL": f"http://127.0.0.1:{server.get_host_and_port()[1]}", "CHECKPOINT_DISABLE": "1", "TF_CLI_ARGS": "-no-color"}
    settings |= {"TF_VAR_" + name: text for name, text in variables.items()}
    try:
        with tempfile.TemporaryDirectory() as folder:
            shutil.copytree(source, folder, dirs_exist_ok=True)
            Path(folder, "versions.tf.json").write_text(json.dumps({"terraform": {"required_providers": {"aws": {"source": str(provider)}}}}))
            for command in [["init", f"-plugin-dir={plugins}"], ["apply", "-auto-approve", "-input=false"]]:
                done = subprocess.run(["terraform", *command], cwd=folder, env=os.environ | settings, capture_output=True, text=True)
                assert done.returncode == 0, done.stdout + done.stderr
            state = json.loads(Path(folder, "terraform.tfstate").read_text())
    finally:
        server.stop()
    return {name: output["value"] for name, output in state["outputs"].items()}
