// Package engine runs Terraform or OpenTofu to make a plan.
package engine

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"time"

	"github.com/hashicorp/terraform-exec/tfexec"

	"github.com/stackferry/stackferry/internal/limits"
	"github.com/stackferry/stackferry/internal/terraform/config"
)

// stopTime is how long an interrupted engine has before it is killed.
const stopTime = 10 * time.Second

// Make plans the root module in dir with engine, "terraform" or "tofu", and
// returns the plan as JSON. This runs the root's code and its providers, and
// writes into dir, so dir should be a copy. The engine sees PATH, an empty HOME
// and the variables that start with STACKFERRY_ENGINE_ENV_, less that prefix.
// The state is not locked. workspace may be empty; one that is named must exist.
func Make(
	ctx context.Context, engine, dir string, assignments []config.Assignment, workspace string, l limits.Limits,
) ([]byte, error) {
	program, err := findProgram(engine)
	if err != nil {
		return nil, err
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
	r := &runner{engine: engine, tf: tf, home: home, limits: l}
	if err := r.isolate(); err != nil {
		return nil, err
	}
	variables, err := variableOptions(assignments, home, l)
	if err != nil {
		return nil, err
	}

	timed, cancel := context.WithTimeout(ctx, l.PlanTime)
	defer cancel()
	shown, err := r.plan(timed, workspace, variables)
	if failure, ok := errors.AsType[*commandError](err); ok {
		return nil, r.explain(ctx, timed, failure)
	}
	return shown, err
}

func findProgram(engine string) (string, error) {
	if engine != "terraform" && engine != "tofu" {
		return "", fmt.Errorf("there is no engine %q; use source, terraform or tofu", engine)
	}
	program, err := exec.LookPath(engine)
	if err != nil {
		return "", fmt.Errorf("%s is not on the worker's PATH; install it, or give a plan with --plan", engine)
	}
	return program, nil
}

// runner runs an engine's commands in one root.
type runner struct {
	engine string
	tf     *tfexec.Terraform
	// home is the engine's HOME, and holds the files that are written for it.
	home   string
	limits limits.Limits
}

// commandError is the failure of one of the engine's commands. Its cause may quote secrets.
type commandError struct {
	command string
	cause   error
}

func (e *commandError) Error() string { return e.command + " failed" }

// isolate gives the engine an environment of its own.
func (r *runner) isolate() error {
	env := engineEnv(r.home)
	if refused := tfexec.ProhibitedEnv(env); len(refused) > 0 {
		return fmt.Errorf("%s%s cannot be passed to %s; unset it, and give variables with --var", envPrefix, refused[0], r.engine)
	}
	_ = r.tf.SetWaitDelay(stopTime) // Windows refuses it, and kills at once
	return r.tf.SetEnv(env)
}

func (r *runner) plan(ctx context.Context, workspace string, variables []tfexec.PlanOption) ([]byte, error) {
	if err := r.tf.Init(ctx); err != nil {
		return nil, &commandError{"init", err}
	}
	if err := r.selectWorkspace(ctx, workspace); err != nil {
		return nil, err
	}
	saved := filepath.Join(r.home, "tfplan")
	options := append(variables, tfexec.Out(saved), tfexec.Lock(false))
	if _, err := r.tf.Plan(ctx, options...); err != nil {
		return nil, &commandError{"plan", err}
	}
	return r.show(ctx, saved)
}

func (r *runner) selectWorkspace(ctx context.Context, workspace string) error {
	if workspace == "" || workspace == "default" {
		return nil
	}
	if strings.HasPrefix(workspace, "-") { // the engine would take it for a flag
		return fmt.Errorf("%q is not the name of a workspace", workspace)
	}
	if err := r.tf.WorkspaceSelect(ctx, workspace); err != nil {
		return &commandError{"workspace select", err}
	}
	return nil
}

// show returns the JSON of a saved plan.
func (r *runner) show(ctx context.Context, saved string) ([]byte, error) {
	// ShowPlanFile would else ask for the version, and mix the answer into the plan.
	if _, _, err := r.tf.Version(ctx, false); err != nil {
		return nil, &commandError{"version", err}
	}
	// The decoded plan would round numbers, so the text is taken on its way there.
	shown := &boundedBuffer{left: r.limits.PlanBytes}
	r.tf.SetStdout(shown)
	_, err := r.tf.ShowPlanFile(ctx, saved)
	if shown.left < 0 {
		return nil, limits.Exceeded(limits.PlanBytes, r.limits.PlanBytes, "the plan")
	}
	if err != nil {
		return nil, &commandError{"show", err}
	}
	return shown.text.Bytes(), nil
}

// explain says why a command failed. ctx is the caller's, and timed also ends at the limit.
func (r *runner) explain(ctx, timed context.Context, failure *commandError) error {
	command := r.engine + " " + failure.command
	switch {
	case ctx.Err() != nil:
		return ctx.Err()
	case timed.Err() != nil:
		const format = "`%s` is over the limit STACKFERRY_MAX_PLAN_TIME=%s; raise that setting, or give a plan with --plan"
		return &limits.Error{Message: fmt.Sprintf(format, command, r.limits.PlanTime)}
	}
	return fmt.Errorf("`%s` failed: %s. Run it yourself for the details; it sees only the credentials in %s variables",
		command, summarise(failure.cause.Error()), envPrefix)
}

// summaryLine matches the heading of an error, the place under it, or the one error that has no heading.
var summaryLine = regexp.MustCompile(`(?m)^(?:Error: (.+)|\s+on (\S+ line \d+).*|(Workspace ".*" doesn't exist)\.)$`)

const maxSummaryLines = 10

// summarise keeps the headings and places of an engine's errors. Their details
// quote source lines and values, which may be secret.
func summarise(output string) string {
	var found []string
	for _, match := range summaryLine.FindAllStringSubmatch(output, maxSummaryLines) {
		heading := match[1] + match[3]
		place := match[2]
		if place == "" {
			found = append(found, heading)
		} else if len(found) > 0 {
			found[len(found)-1] += " (" + place + ")"
		}
	}
	if len(found) == 0 {
		first, _, _ := strings.Cut(output, "\n")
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
	b.left -= len(data)
	if b.left >= 0 {
		b.text.Write(data)
	}
	return len(data), nil
}
