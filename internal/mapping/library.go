// Package mapping is the rule engine: it finds the rule of a Terraform type, checks
// and describes rules, and applies them. docs/rules.md describes their format.
//
// The packages below it each do one part: rule parses a file, lang holds the functions
// and handlers that a rule can call, and apply converts a resource.
package mapping

import (
	"io/fs"
	"strings"
	"sync"

	"github.com/stackferry/stackferry/internal/graph"
	"github.com/stackferry/stackferry/internal/mapping/rule"
	"github.com/stackferry/stackferry/internal/schema"
	"github.com/stackferry/stackferry/internal/target"
)

const (
	ruleSuffix   = ".yaml"
	draftsFolder = "drafts"
)

// Library is the built-in rules. They are very many and a root needs few, so each is
// parsed when it is first needed. It is safe for concurrent use.
type Library struct {
	files fs.FS
	// parsed holds a parseOnce for each type that was asked for.
	parsed sync.Map
}

// parseOnce parses a rule on its first call, and gives that same result on every other.
type parseOnce = func() (*rule.Rule, error)

// NewLibrary returns the rules in files, which are named TARGET/TYPE.yaml, or
// TARGET/drafts/TYPE.yaml if nobody has reviewed them. It reads nothing yet.
func NewLibrary(files fs.FS) *Library { return &Library{files: files} }

// rule returns nil if the type has none.
func (l *Library) rule(resourceType string) (*rule.Rule, error) {
	parse, ok := l.parsed.Load(resourceType)
	if !ok {
		first := sync.OnceValues(func() (*rule.Rule, error) { return l.parse(resourceType) })
		parse, _ = l.parsed.LoadOrStore(resourceType, first)
	}
	return parse.(parseOnce)()
}

func (l *Library) parse(resourceType string) (*rule.Rule, error) {
	file, ok := l.file(resourceType)
	if !ok {
		return nil, nil
	}
	r, err := rule.Parse(file, l.file)
	provider, subject := graph.RuleSubject(resourceType)
	if t := schema.Open(provider).Type(subject); err == nil && t != nil && t.Counterpart != "" {
		r.Hints.Secret = append(r.Hints.Secret, mirrorSecrets(t.Body, "")...)
	}
	return r, err
}

// file prefers a reviewed rule to a draft, and either to one that is written from the schemas.
func (l *Library) file(resourceType string) (rule.File, bool) {
	provider, subject := graph.RuleSubject(resourceType)
	service := target.ForProvider(provider)
	if service == nil {
		return rule.File{}, false
	}
	for _, folder := range []string{service.Name(), service.Name() + "/" + draftsFolder} {
		name := folder + "/" + subject + ruleSuffix
		if data, err := fs.ReadFile(l.files, name); err == nil {
			return rule.File{Name: name, Data: data}, true
		}
	}
	return mirrorFile(resourceType)
}

// types lists the type of each file.
func (l *Library) types() []string {
	var types []string
	_ = fs.WalkDir(l.files, ".", func(name string, entry fs.DirEntry, err error) error { // built-in files cannot fail
		if err != nil {
			return err
		}
		if resourceType, ok := strings.CutSuffix(entry.Name(), ruleSuffix); ok {
			types = append(types, ruleName(name, resourceType))
		}
		return nil
	})
	return types
}

// ruleName names the rule in a file. If its type belongs to no cloud, the folder says which it is for.
func ruleName(file, subject string) string {
	provider, _ := graph.RuleSubject(subject)
	for _, service := range target.All() {
		if strings.HasPrefix(file, service.Name()+"/") && service.Provider() != provider {
			return service.Provider() + "/" + subject
		}
	}
	return subject
}
