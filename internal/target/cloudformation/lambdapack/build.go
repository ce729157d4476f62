package lambdapack

import (
	"encoding/json"
	"errors"
	"fmt"
	"path"
	"regexp"
	"slices"
	"strings"
)

// manifest is a file by which the script knows that it must install dependencies.
type manifest struct {
	file string
	// runtime is how the names start of the runtimes for which it counts.
	runtime string
	tool    string
	// asks reports whether the file's content gives the tool anything to do.
	asks func([]byte) bool
}

var manifests = []manifest{
	{"uv.lock", "python", "uv", func([]byte) bool { return true }},
	{"pyproject.toml", "python", "poetry or uv", regexp.MustCompile(`(?m)^(\[tool\.uv]|build-backend.*(poetry|uv))`).Match},
	{"requirements.txt", "python", "pip", regexp.MustCompile(`(?m)^\s*[^#\s]`).Match},
	{"package.json", "nodejs", "npm", npmHasWork},
}

// refuseBuild returns an error if the script would run something for a source. Docker
// is only where it runs those tools, so build_in_docker alone needs nothing.
func (p *packer) refuseBuild(s source) error {
	switch {
	case len(s.Commands) > 0:
		return errors.New("source_path has commands, which are not run")
	case slices.ContainsFunc([]any{s.Pip, s.Poetry, s.UV, s.NPM, s.NPMFile}, isAsked):
		return errors.New("source_path asks for dependencies to be installed, which is not done")
	case !s.plain:
		return nil
	}
	if isFolder, _ := p.repository.Stat(s.Path); !isFolder {
		return nil
	}
	for _, m := range manifests {
		file := path.Join(s.Path, m.file)
		if _, err := p.repository.Stat(file); err != nil {
			continue
		}
		content, err := p.repository.ReadFile(file)
		if err != nil {
			return err
		}
		if !m.asks(content) {
			continue
		}
		// It is read this late so that a variable for the runtime can otherwise stay a parameter.
		runtime, err := p.text("runtime")
		if err != nil {
			return err
		}
		if strings.HasPrefix(runtime, m.runtime) {
			return fmt.Errorf("%s needs %s, which is not run", file, m.tool)
		}
	}
	return nil
}

func isAsked(setting any) bool { return setting != nil && setting != false && setting != "" }

// npmHasWork reports whether npm install would fetch a package or run a script.
func npmHasWork(content []byte) bool {
	var declared struct {
		Dependencies, DevDependencies, OptionalDependencies, PeerDependencies, Scripts map[string]any

		Workspaces any
	}
	if json.Unmarshal(content, &declared) != nil {
		return true
	}
	for script := range declared.Scripts {
		if strings.HasSuffix(script, "install") || strings.HasSuffix(script, "prepare") || script == "prepublish" {
			return true
		}
	}
	packages := len(declared.Dependencies) + len(declared.DevDependencies) + len(declared.OptionalDependencies) + len(declared.PeerDependencies)
	return packages > 0 || declared.Workspaces != nil
}
