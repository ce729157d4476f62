package eval

import (
	"errors"
	"fmt"
	"io/fs"
	"path"
	"runtime"
	"slices"
	"strings"

	"github.com/hashicorp/hcl/v2"
	"github.com/hashicorp/hcl/v2/hclsyntax"
	"golang.org/x/sync/errgroup"

	"github.com/stackferry/stackferry/internal/limits"
	"github.com/stackferry/stackferry/internal/model/diag"
	"github.com/stackferry/stackferry/internal/textfile"
)

// Failure says why a root, or one module of it, cannot be evaluated at all.
type Failure struct{ Diagnostics diag.List }

func (f *Failure) Error() string {
	d := f.Diagnostics[0]
	if d.File == "" {
		return d.Message
	}
	return fmt.Sprintf("%s:%d: %s", d.File, d.Line, d.Message)
}

func failure(code diag.Code, pos diag.Pos, format string, args ...any) *Failure {
	f := &Failure{}
	f.Diagnostics.Add(diag.Error, code, diag.Place{Pos: pos}, format, args...)
	return f
}

// loader parses each folder once, however often it is called.
type loader struct {
	files   fs.FS
	limits  limits.Limits
	configs map[string]*config
	failed  map[string]error
	sources map[string][]byte
	// installed is read when a call first needs it.
	installed Installation
	// tokens counts those of all that was read.
	tokens int
}

func newLoader(files fs.FS, l limits.Limits) *loader {
	return &loader{files: files, limits: l, configs: map[string]*config{}, failed: map[string]error{}, sources: map[string][]byte{}}
}

// stem returns a Terraform file's name without its ending, and whether it is one.
func stem(name string) (string, bool) {
	base := strings.TrimSuffix(name, ".json")
	return strings.TrimSuffix(base, path.Ext(base)), textfile.IsSource(name) && !strings.HasPrefix(name, ".")
}

func isOverride(name string) bool {
	base, _ := stem(name)
	return base == "override" || strings.HasSuffix(base, "_override")
}

// configFiles lists a folder's Terraform files in the order they apply. As in
// OpenTofu, x.tofu hides x.tf.
func configFiles(entries []fs.DirEntry) []string {
	var names []string
	for _, entry := range entries {
		if _, ok := stem(entry.Name()); ok && !entry.IsDir() {
			names = append(names, entry.Name())
		}
	}
	var ordinary, overrides []string
	for _, name := range names {
		base, _ := stem(name)
		_, hidden := slices.BinarySearch(names, base+strings.Replace(name[len(base):], ".tf", ".tofu", 1))
		switch {
		case hidden && strings.HasPrefix(name[len(base):], ".tf"):
		case isOverride(name):
			overrides = append(overrides, name)
		default:
			ordinary = append(ordinary, name)
		}
	}
	return append(ordinary, overrides...)
}

func (l *loader) load(dir string) (*config, error) {
	if l.configs[dir] == nil && l.failed[dir] == nil {
		l.configs[dir], l.failed[dir] = l.read(dir)
	}
	return l.configs[dir], l.failed[dir]
}

func (l *loader) read(dir string) (*config, error) {
	entries, err := fs.ReadDir(l.files, dir)
	if errors.Is(err, fs.ErrNotExist) {
		return nil, failure(diag.NoTerraform, diag.Pos{}, "there is no folder %s; check the path", dir)
	} else if err != nil {
		return nil, failure(diag.Unreadable, diag.Pos{}, "%v", err)
	}
	names := configFiles(entries)
	if len(names) == 0 {
		return nil, noTerraform(dir, slices.ContainsFunc(entries, isTerragrunt))
	}
	bodies, sources, errs := make([]*hclsyntax.Body, len(names)), make([][]byte, len(names)), make([]error, len(names))
	var group errgroup.Group
	group.SetLimit(runtime.GOMAXPROCS(0))
	for i, name := range names {
		group.Go(func() error {
			sources[i], errs[i] = l.source(path.Join(dir, name))
			return nil
		})
	}
	_ = group.Wait()
	for i, name := range names {
		if errs[i] == nil {
			errs[i] = l.count(sources[i], path.Join(dir, name))
		}
	}
	if l.tokens > l.limits.Tokens {
		return nil, limits.Exceeded(limits.Tokens, l.limits.Tokens, "the root's source, with "+dir+",")
	}
	for i, name := range names {
		if errs[i] == nil {
			group.Go(func() error {
				bodies[i], errs[i] = parseConfig(sources[i], path.Join(dir, name), l.limits)
				return nil
			})
		}
	}
	_ = group.Wait() // errs holds the failures, in a fixed order
	c := &config{dir: dir, blocks: map[string]*block{}, names: map[string][]string{}, locals: map[string]*hclsyntax.Attribute{}, providers: map[string]string{}, versions: map[string]string{}}
	var diags diag.List
	for i, name := range names {
		var f *Failure
		switch l.sources[path.Join(dir, name)] = sources[i]; {
		case errors.As(errs[i], &f):
			diags = append(diags, f.Diagnostics...)
		case errs[i] != nil:
			return nil, errs[i]
		default:
			c.add(bodies[i], isOverride(name), &diags)
		}
	}
	if c.index(&diags); len(diags) > 0 {
		return nil, &Failure{diags.Sorted()}
	}
	return c, nil
}

// count adds a file's tokens to the root's. Long text counts too, as it is kept.
func (l *loader) count(src []byte, file string) error {
	if strings.HasSuffix(file, ".json") {
		l.tokens += jsonTokens(src) + len(src)/32
		return nil
	}
	tokens, err := l.limits.CheckConfig(src, file)
	if l.tokens += tokens + len(src)/32; err != nil {
		return unmeasured(err, file)
	}
	return nil
}

// unmeasured tells a file in another encoding from one that is past a limit.
func unmeasured(err *limits.Error, file string) error {
	if err.Garbled > 0 {
		return failure(diag.Syntax, diag.Pos{File: file, Line: err.Garbled}, "%v", err)
	}
	return err
}

func isTerragrunt(entry fs.DirEntry) bool { return entry.Name() == "terragrunt.hcl" }

func noTerraform(dir string, terragrunt bool) *Failure {
	if terragrunt {
		return failure(diag.NoTerraform, diag.Pos{}, "%s holds Terragrunt files and no Terraform ones; convert the module that terragrunt.hcl names, passing its inputs with --var-file, or give a plan from `terragrunt show -json`", dir)
	}
	return failure(diag.NoTerraform, diag.Pos{}, "%s holds no .tf, .tofu or .tf.json file; check the path, the ref and --dir", dir)
}

func (l *loader) source(file string) ([]byte, error) {
	data, err := fs.ReadFile(l.files, file)
	if err != nil {
		return nil, failure(diag.Unreadable, diag.Pos{File: file, Line: 1}, "%v", err)
	}
	if len(data) > l.limits.FileBytes {
		return nil, limits.Exceeded(limits.FileBytes, l.limits.FileBytes, file)
	}
	return textfile.Clean(data), nil
}

func parseConfig(src []byte, file string, l limits.Limits) (*hclsyntax.Body, error) {
	if strings.HasSuffix(file, ".json") {
		return parseJSONConfig(src, file, l)
	}
	return parseNative(src, file, l)
}

func parseNative(src []byte, file string, l limits.Limits) (*hclsyntax.Body, error) {
	if _, err := l.CheckConfig(src, file); err != nil {
		return nil, unmeasured(err, file)
	}
	if body := parseInPieces(src, file); body != nil {
		return body, nil
	}
	parsed, diags := hclsyntax.ParseConfig(src, file, hcl.InitialPos)
	if diags.HasErrors() {
		f := syntaxFailure(diags, file)
		if oldSource.Match(src) || oldFaults[diags[0].Summary] && oldLayout.Match(src) {
			f.Diagnostics[0].Message += " " + upgrade + "."
		}
		return nil, f
	}
	return parsed.Body.(*hclsyntax.Body), nil
}

func syntaxFailure(diags hcl.Diagnostics, file string) *Failure {
	f := &Failure{}
	for _, d := range diags[:min(len(diags), 10)] {
		pos := diag.Pos{File: file, Line: 1}
		if d.Subject != nil {
			pos = diag.PosOf(*d.Subject)
		}
		f.Diagnostics.Add(diag.Error, diag.Syntax, diag.Place{Pos: pos}, "%s. %s", d.Summary, d.Detail)
	}
	return f
}
