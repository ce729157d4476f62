package engine

import (
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"github.com/hashicorp/terraform-exec/tfexec"

	"github.com/stackferry/stackferry/internal/limits"
	"github.com/stackferry/stackferry/internal/target"
	"github.com/stackferry/stackferry/internal/terraform/config"
	"github.com/stackferry/stackferry/internal/textfile"
)

// envPrefix marks the variables that the operator passes on to the engine.
const envPrefix = "STACKFERRY_ENGINE_ENV_"

// engineEnv returns all of the engine's environment. The worker's own credentials are not in it.
func engineEnv(home string) map[string]string {
	env := map[string]string{
		"PATH":               os.Getenv("PATH"),
		"HOME":               home,
		"CHECKPOINT_DISABLE": "1",
	}
	maps.Copy(env, target.Planned().Environment)
	for _, entry := range os.Environ() {
		if passed, ok := strings.CutPrefix(entry, envPrefix); ok {
			name, text, _ := strings.Cut(passed, "=")
			env[name] = text
		}
	}
	return env
}

// variableOptions turns assignments into options, so that the last for each variable wins. Files go into home.
func variableOptions(assignments []config.Assignment, home string, l limits.Limits) ([]tfexec.PlanOption, error) {
	var options []tfexec.PlanOption
	for i, a := range assignments {
		if a.File == "" {
			// terraform-exec puts every -var after every -var-file, where it would win.
			overrides := func(later config.Assignment) bool { return later.Sets(a.Name, l) }
			if !slices.ContainsFunc(assignments[i+1:], overrides) {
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
