package repoconfig

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"maps"
	"path"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"go.yaml.in/yaml/v3"

	"github.com/stackferry/stackferry/internal/limits"
	"github.com/stackferry/stackferry/internal/model/diag"
	"github.com/stackferry/stackferry/internal/template/merge"
	"github.com/stackferry/stackferry/internal/textfile"
)

const version = "1"

var syntaxLine = regexp.MustCompile(`^line (\d+): `)

// misplaced explains the keys that people expect where there are none.
var misplaced = map[string]string{
	"engine":      "a repository cannot choose an engine, since that runs its code; give --engine to submit",
	"plan":        "a plan belongs to one root; move it under that root in roots",
	"overlays":    "overlays belong to one root; move them under that root in roots",
	"scale":       "scale belongs to one root; move it under that root in roots",
	"constraints": "constraints belong to one root; move them under that root in roots",
}

// Parse reads the file's content, and reports every mistake in it. No message
// quotes the value of a variable or the answer of a data source.
func Parse(data []byte, l limits.Limits) (Config, diag.List) {
	var doc yaml.Node
	decoder := yaml.NewDecoder(bytes.NewReader(textfile.Clean(data)))
	if err := decoder.Decode(&doc); errors.Is(err, io.EOF) {
		return Config{}, Problem(1, "the file is empty; start it with `version: "+version+"`")
	} else if err != nil {
		text, line := strings.TrimPrefix(err.Error(), "yaml: "), 0
		if m := syntaxLine.FindStringSubmatch(text); m != nil {
			line, _ = strconv.Atoi(m[1])
			text = text[len(m[0]):]
		}
		if strings.HasPrefix(text, "unknown anchor") { // the name may be a password that starts with *
			text = "an alias has no anchor; quote a value that starts with *"
		}
		return Config{}, Problem(line, "it is not YAML: "+text)
	}
	if next := new(yaml.Node); !errors.Is(decoder.Decode(next), io.EOF) {
		return Config{}, Problem(next.Line, "the file holds a second document; join the two")
	}
	p := &parser{limits: l, room: maxExpansion*len(data) + minRoom}
	if !p.expand(&doc, 0) {
		return Config{}, p.problems
	}
	c := p.config(doc.Content[0])
	return c, p.problems
}

type parser struct {
	limits limits.Limits
	// room is how many more bytes the document may expand to.
	room     int
	problems diag.List
}

func (p *parser) fail(n *yaml.Node, format string, args ...any) {
	p.problems = append(p.problems, Problem(n.Line, fmt.Sprintf(format, args...))...)
}

// fields holds the reader of each key of a mapping.
type fields map[string]func(value *yaml.Node)

func (p *parser) read(n *yaml.Node, what string, known fields) {
	p.entries(n, what, func(key, value *yaml.Node) {
		names := slices.Sorted(maps.Keys(known))
		if read := known[key.Value]; read != nil {
			read(value)
		} else if why := misplaced[key.Value]; why != "" {
			p.fail(key, "%s", why)
		} else {
			p.fail(key, "%s has no key %q%s; its keys are %s", what, key.Value, diag.DidYouMean(key.Value, names), strings.Join(names, ", "))
		}
	})
}

func (p *parser) config(n *yaml.Node) (c Config) {
	var given *yaml.Node
	known := p.shared(&c.Shared)
	known["version"] = func(v *yaml.Node) { given = v }
	known["roots"] = func(v *yaml.Node) { c.Roots = p.roots(v) }
	known["format"] = func(v *yaml.Node) {
		if c.Format = v.Value; c.Format != "yaml" && c.Format != "json" {
			p.fail(v, "format must be yaml or json")
		}
	}
	known["branches"] = func(v *yaml.Node) {
		for _, item := range p.texts(v, "branches") {
			if _, err := path.Match(item.Value, ""); err != nil {
				p.fail(item, "%q is not a branch or a pattern, such as release/*", item.Value)
			}
			c.Branches = append(c.Branches, item.Value)
		}
	}
	p.read(n, "the file", known)
	if given == nil {
		p.fail(n, "the version is missing; start the file with `version: %s`", version)
	} else if given.Value != version {
		p.problems = nil // another version has other keys
		p.fail(given, "the version is %q, and this program reads version %s", given.Value, version)
	}
	return c
}

func (p *parser) roots(n *yaml.Node) map[string]Settings {
	roots := map[string]Settings{}
	add := func(key *yaml.Node, s Settings) {
		dir := p.path(key).Name
		if _, taken := roots[dir]; taken {
			p.fail(key, "the root %s is given twice; remove one", dir)
		}
		roots[dir] = s
	}
	before := len(p.problems)
	if n.Kind == yaml.SequenceNode {
		for _, item := range p.texts(n, "a list of roots") {
			add(item, Settings{})
		}
	} else {
		p.entries(n, "roots", func(key, value *yaml.Node) { add(key, p.root(value)) })
	}
	if len(roots) == 0 && len(p.problems) == before {
		p.fail(n, "roots is empty; name a folder, or remove the key to convert every root")
	}
	return roots
}

func (p *parser) root(n *yaml.Node) (s Settings) {
	known := p.shared(&s)
	known["plan"] = func(v *yaml.Node) {
		if s.Plan = new(p.path(v)); !isText(v) {
			p.fail(v, "plan must be the path of a file")
		}
	}
	known["overlays"] = func(v *yaml.Node) { s.Overlays = p.paths(v, "overlays") }
	known["constraints"] = func(v *yaml.Node) { s.Constraints = p.paths(v, "constraints") }
	known["scale"] = func(v *yaml.Node) {
		for _, item := range p.texts(v, "scale") {
			if _, err := merge.ParseScaling(item.Value, p.limits); err != nil {
				p.fail(item, "%v", err)
			}
			s.Scale = append(s.Scale, item.Value)
		}
	}
	p.read(n, "a root", known)
	return s
}

// shared returns the keys that both the file and a root have.
func (p *parser) shared(s *Settings) fields {
	return fields{
		"var_files": func(v *yaml.Node) { s.VarFiles = p.paths(v, "var_files") },
		"workspace": func(v *yaml.Node) {
			if s.Workspace = v.Value; !isText(v) {
				p.fail(v, "workspace must be a name")
			}
		},
		"vars": func(v *yaml.Node) {
			s.Vars = map[string]json.RawMessage{}
			p.entries(v, "vars", func(key, value *yaml.Node) { s.Vars[key.Value] = p.json(value) })
		},
		"data": func(v *yaml.Node) {
			s.Data = map[string]json.RawMessage{}
			p.entries(v, "data", func(key, value *yaml.Node) {
				if !strings.Contains("."+key.Value, ".data.") {
					p.fail(key, "%s is not a data source's address; write it as data.TYPE.NAME", key.Value)
				} else if value.Kind != yaml.MappingNode {
					p.fail(value, "the answer for %s must be a mapping of its attributes", key.Value)
				}
				s.Data[key.Value] = p.json(value)
			})
		},
		"import": func(v *yaml.Node) {
			if s.Import = new(bool); v.ShortTag() != "!!bool" || v.Decode(s.Import) != nil {
				p.fail(v, "import must be true or false")
			}
		},
		"max_stack_resources": func(v *yaml.Node) {
			var err error
			if s.MaxStackResources, err = strconv.Atoi(v.Value); err != nil || s.MaxStackResources < 1 {
				p.fail(v, "max_stack_resources must be a whole number above zero")
			}
		},
		"template_url_prefix": func(v *yaml.Node) {
			s.TemplateURLPrefix = v.Value
			if scheme, _, ok := strings.Cut(v.Value, "://"); !ok || !slices.Contains([]string{"https", "http", "oss"}, scheme) {
				p.fail(v, "template_url_prefix must start with https://, http:// or oss://")
			}
		},
	}
}

func (p *parser) paths(n *yaml.Node, what string) (paths []Path) {
	for _, item := range p.texts(n, what) {
		paths = append(paths, p.path(item))
	}
	return paths
}

func (p *parser) path(n *yaml.Node) Path {
	name := path.Clean(n.Value)
	if !fs.ValidPath(name) || strings.Contains(name, `\`) {
		p.fail(n, "%s is not inside the repository; give a path from its top, with forward slashes", n.Value)
	}
	return Path{name, n.Line}
}
