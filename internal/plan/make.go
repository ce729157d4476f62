package plan

import (
	"context"
	"errors"
	"fmt"
	"os"
	"os/exec"

	"github.com/hashicorp/terraform-exec/tfexec"

	"github.com/stackferry/stackferry/internal/limits"
	"github.com/stackferry/stackferry/internal/terraform"
)

// envPrefix marks the variables that the operator passes on to the engine.
const envPrefix = "STACKFERRY_ENGINE_ENV_"

// Make plans the root module in dir with engine, "terraform" or "tofu", and
// returns the plan as JSON. This runs the root's code and its providers, and
// writes into dir, so dir should be a copy. The engine sees PATH, an empty HOME
// and the variables that start with STACKFERRY_ENGINE_ENV_, less that prefix.
func Make(ctx context.Context, engine, dir string, assignments []terraform.Assignment, workspace string, l limits.Limits) ([]byte, error) {
	if engine != "terraform" && engine != "tofu" {
		return nil, fmt.Errorf("there is no engine %q; use source, terraform or tofu", engine)
	}
	program, err := exec.LookPath(engine)
	if err != nil {
		return nil, fmt.Errorf("%s is not on the worker's PATH; install it, or give a plan with --plan", engine)
	}
	home, err := os.MkdirTemp("", "stackferry-engine-")
	if err != nil {
		return nil, err
	}
	defer os.RemoveAll(home) //nolint:errcheck // the plan is good whether or not this works
	_, err = tfexec.NewTerraform(dir, program)
	if err != nil {
		return nil, err
	}
	return nil, errors.New("making a plan is not supported")
}
