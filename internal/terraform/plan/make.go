package plan

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/hashicorp/terraform-exec/tfexec"

	"github.com/stackferry/stackferry/internal/limits"
	"github.com/stackferry/stackferry/internal/terraform/config"
	"github.com/stackferry/stackferry/internal/textfile"
)

// envPrefix marks the variables that the operator passes on to the engine.
const envPrefix = "STACKFERRY_ENGINE_ENV_"

// stopTime is how long an interrupted engine has before it is killed.
const stopTime = 10 * time.Second

// Make plans the root module in dir with engine, "terraform" or "tofu", and
// returns the plan as JSON. This runs the root's code and its providers, and
// writes into dir, so dir should be a copy. The engine sees PATH, an empty HOME
// and the variables that start with STACKFERRY_ENGINE_ENV_, less that prefix.
// The state is not locked. workspace may be empty; one that is named must exist.
func Make(ctx context.Context, engine, dir string, assignments []config.Assignment, workspace string, l limits.Limits) ([]byte, error) {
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
	defer os.RemoveAll(home)
	tf, err := tfexec.NewTerraform(dir, program)
	if err != nil {
		return nil, err
	}
	env := engineEnv(home)
	if refused := tfexec.ProhibitedEnv(env); len(refused) > 0 {
		return nil, fmt.Errorf("%s%s cannot be passed to %s; unset it, and give variables with --var", envPrefix, refused[0], engine)
	}
	options, err := planOptions(assignments, home, l)
	if err = errors.Join(err, tf.SetEnv(env)); err != nil {
		return nil, err
	}
	_ = tf.SetWaitDelay(stopTime) // Windows refuses it, and kills at once

	timed, cancel := context.WithTimeout(ctx, l.PlanTime)
	defer cancel()
	failed := func(step string, err error) error {
		switch {
		case ctx.Err() != nil:
			return ctx.Err()
		case timed.Err() != nil:
			return &limits.Error{Message: fmt.Sprintf("`%s %s` is over the limit STACKFERRY_MAX_PLAN_TIME=%s; raise that setting, or give a plan with --plan", engine, step, l.PlanTime)}
		}
		return fmt.Errorf("`%s %s` failed: %s. Run it yourself for the details; it sees only the credentials in %s variables", engine, step, summaries(err), envPrefix)
	}
	if err := tf.Init(timed); err != nil {
		return nil, failed("init", err)
	}
	if workspace != "" && workspace != "default" {
		if strings.HasPrefix(workspace, "-") {
			return nil, fmt.Errorf("%q is not the name of a workspace", workspace)
		}
		if err := tf.WorkspaceSelect(timed, workspace); err != nil {
			return nil, failed("workspace select", err)
		}
	}
	saved := filepath.Join(home, "tfplan")
	if _, err := tf.Plan(timed, append(options, tfexec.Out(saved), tfexec.Lock(false))...); err != nil {
		return nil, failed("plan", err)
	}
	if _, _, err := tf.Version(timed, false); err != nil { // show would else ask, and mix the answer into the plan
		return nil, failed("version", err)
	}
	// The decoded plan would round numbers, so the text is taken on its way there.
	shown := &boundedBuffer{left: l.PlanBytes}
	tf.SetStdout(shown)
	_, err = tf.ShowPlanFile(timed, saved)
	switch {
	case shown.left < 0:
		return nil, limits.Exceeded(limits.PlanBytes, l.PlanBytes, "the plan")
	case err != nil:
		return nil, failed("show", err)
	}
	return shown.text.Bytes(), nil
}

func engineEnv(home string) map[string]string {
	// Without the last, the AWS SDKs would take the worker's role from its host.
	env := map[string]string{"PATH": os.Getenv("PATH"), "HOME": home, "CHECKPOINT_DISABLE": "1", "AWS_EC2_METADATA_DISABLED": "true"}
	for _, entry := range os.Environ() {
		if rest, ok := strings.CutPrefix(entry, envPrefix); ok {
			name, value, _ := strings.Cut(rest, "=")
			env[name] = value
		}
	}
	return env
}

// planOptions turns assignments into options that keep their order.
func planOptions(assignments []config.Assignment, home string, l limits.Limits) ([]tfexec.PlanOption, error) {
	var options []tfexec.PlanOption
	for i, a := range assignments {
		if a.File == "" {
			// terraform-exec puts every -var after every -var-file, where it would win.
			if !slices.ContainsFunc(assignments[i+1:], func(later config.Assignment) bool { return later.Sets(a.Name, l) }) {
				options = append(options, tfexec.Var(a.Name+"="+string(a.Value)))
			}
			continue
		}
		file := filepath.Join(home, strconv.Itoa(i)+".tfvars")
		if strings.HasSuffix(a.File, ".json") {
			file += ".json"
		}
		if err := os.WriteFile(file, textfile.Clean(a.Value), 0o600); err != nil {
			return nil, err
		}
		options = append(options, tfexec.VarFile(file))
	}
	return options, nil
}

var summaryLine = regexp.MustCompile(`(?m)^(?:Error: (.+)|\s+on (\S+ line \d+).*|(Workspace ".*" doesn't exist)\.)$`)

// summaries keeps the headings and places of an engine's errors. Their details
// quote source lines and values, which may be secret.
func summaries(err error) string {
	var found []string
	for _, m := range summaryLine.FindAllStringSubmatch(err.Error(), 10) {
		if m[2] != "" && len(found) > 0 {
			found[len(found)-1] += " (" + m[2] + ")"
		} else if m[2] == "" {
			found = append(found, m[1]+m[3])
		}
	}
	if found == nil {
		first, _, _ := strings.Cut(err.Error(), "\n")
		return first
	}
	return strings.Join(found, "; ")
}

// boundedBuffer keeps what is written to it until left is used up.
type boundedBuffer struct {
	text bytes.Buffer
	left int
}

func (b *boundedBuffer) Write(data []byte) (int, error) {
	if b.left -= len(data); b.left >= 0 {
		b.text.Write(data)
	}
	return len(data), nil
}
