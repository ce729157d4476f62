package plan

import (
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"

	jsonv2 "github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"
	tfjson "github.com/hashicorp/terraform-json"

	"github.com/stackferry/stackferry/internal/limits"
	"github.com/stackferry/stackferry/internal/model/addr"
	"github.com/stackferry/stackferry/internal/model/value"
)

// document is what is needed of a tfjson.Plan, and what tells other files from
// one. Values stay raw: tfjson would decode them all, and round their numbers.
type document struct {
	FormatVersion string `json:"format_version"`
	Variables     map[string]struct {
		Value json.RawMessage `json:"value"`
	} `json:"variables"`
	Changes []resourceChange  `json:"resource_changes"`
	Outputs map[string]change `json:"output_changes"`
	Planned *struct{}         `json:"planned_values"`
	Prior   struct {
		Values stateValues `json:"values"`
	} `json:"prior_state"`
	Configuration *configuration `json:"configuration"`
	Errored       bool           `json:"errored"`
	Complete      *bool          `json:"complete"`

	Lineage  *string `json:"lineage"`
	LogLevel string  `json:"@level"`
}

type identity struct {
	Address  string              `json:"address"`
	Mode     tfjson.ResourceMode `json:"mode"`
	Type     string              `json:"type"`
	Name     string              `json:"name"`
	Index    json.RawMessage     `json:"index"`
	Provider string              `json:"provider_name"`
}

type resourceChange struct {
	identity
	Module  string `json:"module_address"`
	Deposed string `json:"deposed"`
	Change  change `json:"change"`
}

type change struct {
	Actions   tfjson.Actions  `json:"actions"`
	Before    json.RawMessage `json:"before"`
	After     json.RawMessage `json:"after"`
	Unknown   json.RawMessage `json:"after_unknown"`
	Sensitive json.RawMessage `json:"after_sensitive"`
}

type stateValues struct {
	Root stateModule `json:"root_module"`
}

type stateModule struct {
	Address   string `json:"address"`
	Resources []struct {
		identity
		Values    json.RawMessage `json:"values"`
		Sensitive json.RawMessage `json:"sensitive_values"`
	} `json:"resources"`
	Children []stateModule `json:"child_modules"`
}

type configuration struct {
	Providers map[string]*providerConfig `json:"provider_config"`
	Root      *moduleConfig              `json:"root_module"`
}

type providerConfig struct {
	Name        string          `json:"name"`
	FullName    string          `json:"full_name"`
	Alias       string          `json:"alias"`
	Module      string          `json:"module_address"`
	Expressions json.RawMessage `json:"expressions"`
}

type moduleConfig struct {
	Resources []*blockConfig         `json:"resources"`
	Calls     map[string]*callConfig `json:"module_calls"`
	Outputs   map[string]struct {
		Expression  json.RawMessage `json:"expression"`
		DependsOn   []string        `json:"depends_on"`
		Description string          `json:"description"`
		Sensitive   bool            `json:"sensitive"`
	} `json:"outputs"`
	Variables map[string]struct {
		Default     json.RawMessage `json:"default"`
		Description string          `json:"description"`
		Sensitive   bool            `json:"sensitive"`
	} `json:"variables"`

	blocks map[string]*blockConfig
}

// repeatable is what resource blocks and module calls share.
type repeatable struct {
	Expressions json.RawMessage `json:"expressions"`
	Count       json.RawMessage `json:"count_expression"`
	ForEach     json.RawMessage `json:"for_each_expression"`
	DependsOn   []string        `json:"depends_on"`

	parsed *value.Value
}

type blockConfig struct {
	repeatable
	Mode         tfjson.ResourceMode `json:"mode"`
	Type         string              `json:"type"`
	Name         string              `json:"name"`
	Provider     string              `json:"provider_config_key"`
	Provisioners []struct{}          `json:"provisioners"`
}

type callConfig struct {
	repeatable
	Module *moduleConfig `json:"module"`
}

var objectStart = regexp.MustCompile(`\{\s*"`)

// maxFalseStarts bounds the search for a plan among other lines, as each false
// start may cost a scan of the rest.
const maxFalseStarts = 20

// readShown finds the plan in text, or says what the text is instead.
func (p *Plan) readShown(text []byte) error {
	var refusal error
	refuse := func(format string, args ...any) {
		if refusal == nil {
			refusal = fmt.Errorf("%s %s", p.name, fmt.Sprintf(format, args...))
		}
	}
	for rest, falseStarts := text, 0; falseStarts < maxFalseStarts; {
		at := objectStart.FindIndex(rest)
		if at == nil {
			break
		}
		rest = rest[at[0]:]
		end, depth := measure(rest)
		if end < 0 {
			if bytes.Contains(rest[:min(len(rest), 64)], []byte(`"format_version"`)) || len(rest) == len(bytes.TrimLeft(text, " \n\t")) {
				return fmt.Errorf("%s is truncated: its JSON does not end; write it again with `terraform show -json tfplan > plan.json`, and copy it whole", p.name)
			}
			rest, falseStarts = rest[1:], falseStarts+1
			continue
		}
		object := rest[:end]
		rest = rest[end:]
		if depth > p.limits.Nesting {
			return limits.Exceeded(limits.Nesting, p.limits.Nesting, "the nesting of "+p.name)
		}
		var doc document
		err := doc.decode(object)
		var syntax *json.SyntaxError
		switch {
		case errors.As(err, &syntax):
			refuse("is not valid JSON at byte %d; %s", len(text)-len(rest)-end+int(syntax.Offset), makeOne)
		case doc.LogLevel != "":
			refuse("holds the log lines of `terraform plan -json`, not a plan; %s", makeOne)
		case doc.Planned == nil && doc.Configuration == nil && (doc.Lineage != nil || isShownState(object)):
			refuse("is a state file, not a plan, and holds no configuration; in the root module, %s", makeOne)
		case doc.FormatVersion == "" || doc.Planned == nil && doc.Configuration == nil:
		case !strings.HasPrefix(doc.FormatVersion, "0.") && !strings.HasPrefix(doc.FormatVersion, "1."):
			return fmt.Errorf("%s has the format version %.10q, and only versions %s are known; convert the source alone", p.name, doc.FormatVersion, tfjson.PlanFormatVersionConstraints)
		case err != nil:
			return fmt.Errorf("%s is not a plan as Terraform writes one (%w); %s", p.name, err, makeOne)
		default:
			return p.take(&doc, object)
		}
	}
	refuse("is neither a saved plan nor the JSON of one; %s", makeOne)
	return refusal
}

// decode reads the document in one pass. That stops at the first fault, so a faulty
// one is read again by encoding/json, which goes on and shows what else it may be.
func (doc *document) decode(object []byte) error {
	if jsonv2.Unmarshal(object, doc, jsontext.AllowDuplicateNames(true), jsontext.AllowInvalidUTF8(true)) == nil {
		return nil
	}
	*doc = document{}
	return json.Unmarshal(object, doc)
}

// isShownState recognises what `terraform show -json` prints when it is given no plan.
func isShownState(object []byte) bool {
	var members map[string]struct{}
	_ = json.Unmarshal(object, &members) // a member of another type is still listed
	_, versioned := members["format_version"]
	_, values := members["values"]
	return versioned && (values || len(members) == 1)
}

// measure returns the length of the JSON object that text starts with, or -1, and how deep it nests.
func measure(text []byte) (end, deepest int) {
	objects, lists := 0, 0
	for i := 0; i < len(text); i++ {
		switch text[i] {
		case '"':
			for i++; i < len(text) && text[i] != '"'; i++ {
				if text[i] == '\\' {
					i++
				}
			}
		case '{':
			objects++
			deepest = max(deepest, objects+lists)
		case '[':
			lists++
			deepest = max(deepest, objects+lists)
		case ']':
			lists = max(lists-1, 0)
		case '}':
			if objects--; objects == 0 {
				return i + 1, deepest
			}
		}
	}
	return -1, deepest
}

func (p *Plan) errored() error {
	return fmt.Errorf("%s is a plan that failed, so it lacks resources; mend the error that Terraform gave, and plan again", p.name)
}

func (p *Plan) take(doc *document, object []byte) error {
	if doc.Errored {
		return p.errored()
	}
	p.config, p.outputs, p.partial = cmp.Or(doc.Configuration, p.config), doc.Outputs, doc.Complete != nil && !*doc.Complete
	for name, v := range doc.Variables {
		p.Variables[name] = parseJSON(v.Value)
	}
	for _, c := range doc.Prior.Values.Root.changes(nil) {
		if c.Mode == tfjson.DataResourceMode {
			p.add(c)
		}
	}
	if doc.Changes == nil {
		var planned struct {
			Values stateValues `json:"planned_values"`
		}
		if err := json.Unmarshal(object, &planned); err != nil {
			return fmt.Errorf("%s is not a plan as Terraform writes one (%w); %s", p.name, err, makeOne)
		}
		doc.Changes = planned.Values.Root.changes(nil)
	}
	for _, c := range doc.Changes {
		p.add(c)
	}
	return nil
}

// changes appends the instances of a module and its children, as changes that lead to them.
func (m *stateModule) changes(list []resourceChange) []resourceChange {
	for _, r := range m.Resources {
		// Terraform 0.12 leaves the module and the key out of these addresses.
		if !strings.HasPrefix(r.Address, m.Address) || len(r.Index) > 0 && !strings.HasSuffix(r.Address, "]") {
			r.Address = r.addressIn(m.Address)
		}
		list = append(list, resourceChange{identity: r.identity, Module: m.Address, Change: change{After: r.Values, Sensitive: r.Sensitive}})
	}
	for i := range m.Children {
		list = m.Children[i].changes(list)
	}
	return list
}

func (id identity) addressIn(module string) string {
	address := id.Type + "." + id.Name
	if id.Mode == tfjson.DataResourceMode {
		address = "data." + address
	}
	return addr.Qualify(module, address) + keySuffix(parseJSON(id.Index))
}

// add records an instance, unless the plan removes it.
func (p *Plan) add(c resourceChange) {
	actions := c.Change.Actions
	switch {
	case actions.Delete() && c.Mode == tfjson.ManagedResourceMode:
		p.deleted = append(p.deleted, c.Address)
	case c.Deposed != "" || actions.Delete() || slices.Equal(actions, tfjson.Actions{tfjson.ActionForget}):
	case c.Mode == tfjson.DataResourceMode:
		p.addData(c.Address, c.Change.value())
	case c.Mode == tfjson.ManagedResourceMode:
		p.managed = append(p.managed, &planned{addr.ParseInstance(c.Address), addr.ParseModule(c.Module), c.Type, c.Name, c.Index, c.Provider, c.Change})
	}
}
