// Package lambdapack works out what the script package.py of terraform-aws-modules/lambda
// would zip for a source_path, where that takes no build step. It runs nothing.
package lambdapack

import (
	"encoding/json"
	"errors"
	"fmt"
	"path"
	"regexp"
	"strings"

	"github.com/stackferry/stackferry/internal/expr"
	"github.com/stackferry/stackferry/internal/expr/funcs"
	"github.com/stackferry/stackferry/internal/model/value"
	"github.com/stackferry/stackferry/internal/target/spec"
)

// The entries of the script's result that name files.
const (
	archiveKey = "filename"
	orderKey   = "build_plan_filename"
)

// Pack is a spec.Packer.
func Pack(in spec.Packing) (*spec.Package, error) {
	query := in.Arg("query")
	if !runsScript(in.Arg("program")) || query.Get("source_path") == nil || query.Get("artifacts_dir") == nil {
		return nil, nil
	}
	p := &packer{in: in, query: query, repository: in.Repository(), files: map[string]string{}}
	folder, err := p.text("artifacts_dir")
	if err == nil {
		err = p.addSources()
	}
	if err != nil {
		return nil, fmt.Errorf("%w; build the archive yourself, and give it to the module as local_existing_package with create_package = false", err)
	}
	result := func(digest string) map[string]string {
		return map[string]string{
			archiveKey:    path.Join(folder, digest+".zip"),
			orderKey:      path.Join(folder, digest+".plan.json"),
			"build_plan":  "{}",
			"timestamp":   "0",
			"was_missing": "true", // before version 8, this keeps the module from reading the archive
		}
	}
	return &spec.Package{Files: p.files, Result: result, ArchiveKey: archiveKey, OrderKey: orderKey}, nil
}

// runsScript reports whether a program is [PYTHON, ".../package.py", "prepare"].
func runsScript(program *value.Value) bool {
	words := program.Elements()
	if len(words) != 3 || !words[1].Scalar() || !words[2].Scalar() {
		return false
	}
	return path.Base(words[1].Text) == "package.py" && words[2].Text == "prepare"
}

type packer struct {
	in         spec.Packing
	query      *value.Value
	repository funcs.Files
	// files gives each file's path by its name in the archive.
	files map[string]string
}

// text reads an entry of the query, and inlines any variable in it. A missing one is empty.
func (p *packer) text(name string) (string, error) {
	entry := p.query.Get(name)
	if entry == nil || entry.Kind == value.Null {
		return "", nil
	}
	known, ok := p.in.Evaluator().Known(p.in.AsPath(entry))
	if !ok {
		return "", errors.New(expr.Unknown("its "+name, entry).Text)
	}
	return known.Text, nil
}

func (p *packer) addSources() error {
	text, err := p.text("source_path")
	if err != nil {
		return err
	}
	sources, err := parseSources(text)
	if err != nil {
		return err
	}
	for _, one := range sources {
		if err := p.refuseBuild(one); err != nil {
			return err
		}
		if err := p.add(one); err != nil {
			return err
		}
	}
	return nil
}

// add packs a file, or the files of a folder that the source's patterns let through.
func (p *packer) add(s source) error {
	if s.Path == "" {
		return nil
	}
	isFolder, err := p.repository.Stat(s.Path)
	if err != nil {
		return fmt.Errorf("source_path cannot be read: %w", err)
	}
	if !isFolder {
		p.files[s.nameOf(path.Base(s.Path))] = s.Path
		return nil
	}
	filter, err := compile(s.Patterns)
	if err != nil {
		return err
	}
	// A folder that is left out may hold a file that is not, so all folders are entered.
	names, err := p.repository.Walk(s.Path, func(entry funcs.Entry) bool {
		return entry.Folder || filter.lets(path.Join(s.Prefix, entry.Name))
	})
	for _, name := range names {
		p.files[s.nameOf(name)] = path.Join(s.Path, name)
	}
	return err
}

// source is one element of source_path.
type source struct {
	Path     string `json:"path"`
	Prefix   string `json:"prefix_in_zip"`
	Patterns lines  `json:"patterns"`
	Commands lines  `json:"commands"`

	// Each of these asks for a build step, unless it is false or empty.
	Pip     any `json:"pip_requirements"`
	Poetry  any `json:"poetry_install"`
	UV      any `json:"uv_install"`
	NPM     any `json:"npm_requirements"`
	NPMFile any `json:"npm_package_json"`

	// plain is set for a bare path, in which the script looks for dependencies by itself.
	plain bool
}

func (s source) nameOf(file string) string { return strings.TrimLeft(path.Join(s.Prefix, file), "/") }

// parseSources reads source_path: a path, or JSON of a path, an object or a list of those.
func parseSources(text string) ([]source, error) {
	if text == "" {
		return nil, errors.New("it is given no source_path")
	}
	if !strings.ContainsAny(text[:1], `"[{`) || !json.Valid([]byte(text)) {
		return []source{{Path: text, plain: true}}, nil
	}
	var items []json.RawMessage
	if json.Unmarshal([]byte(text), &items) != nil {
		items = []json.RawMessage{json.RawMessage(text)}
	}
	sources := make([]source, len(items))
	for i, item := range items {
		s := &sources[i]
		s.plain = json.Unmarshal(item, &s.Path) == nil
		if !s.plain && json.Unmarshal(item, s) != nil {
			return nil, fmt.Errorf("element %d of source_path is neither a path nor an object that the module takes", i)
		}
	}
	return sources, nil
}

// lines is a list of texts, which may also be written as one text with a line for each.
type lines []string

// UnmarshalJSON implements json.Unmarshaler.
func (l *lines) UnmarshalJSON(data []byte) error {
	var text string
	if json.Unmarshal(data, &text) != nil {
		return json.Unmarshal(data, (*[]string)(l))
	}
	for line := range strings.Lines(text) {
		if line = strings.TrimSpace(line); line != "" {
			*l = append(*l, line)
		}
	}
	return nil
}

// filter holds regular expressions for whole names, of which the last that matches decides.
type filter []pattern

type pattern struct {
	*regexp.Regexp
	excludes bool
}

func compile(patterns []string) (filter, error) {
	var f filter
	for _, text := range patterns {
		expression, excludes := strings.CutPrefix(text, "!")
		compiled, err := regexp.Compile(`^(?:` + expression + `)$`)
		if err != nil {
			return nil, fmt.Errorf("the pattern %q is not a regular expression that this program reads", text)
		}
		f = append(f, pattern{compiled, excludes})
	}
	return f, nil
}

func (f filter) lets(name string) bool {
	lets := true
	for _, p := range f {
		if p.MatchString(name) {
			lets = !p.excludes
		}
	}
	return lets
}
