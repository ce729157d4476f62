package rules

import (
	"github.com/hashicorp/hcl/v2/hclsyntax"

	"github.com/stackferry/stackferry/internal/model/diag"
	"github.com/stackferry/stackferry/internal/model/graph"
	"github.com/stackferry/stackferry/internal/model/value"
)

// rule is one parsed rule file.
type rule struct {
	file, from string
	like       string
	draft      bool
	// rostran is set for a file in rostran's format, which cannot state defaults.
	rostran bool
	base    *variant
	cases   []*variant
	hints   graph.Hints
}

// variant is a rule's own keys, or one of its Cases laid over them.
type variant struct {
	line        int
	when        expression
	to          string
	unsupported string
	layout
	lets        map[string]expression
	attributes  map[string]*attribute
	forEach     expression
	resources   map[string]*extra
	after       []string
	folds       []*fold
	identity    expression
	identifiers map[string]expression
	beside      map[string]expression
	checks      []*check
}

// expression is nil where a rule has none.
type expression = hclsyntax.Expression

// layout says how the arguments of a resource or block become properties.
type layout struct {
	arguments map[string]*argument
	constants map[string]*value.Value
	set       map[string]expression
}

// argument is one entry of Properties or Schema.
type argument struct {
	line                           int
	to                             []string
	fallback                       *value.Value
	only                           []string
	harmless, unsupported, warning string
	// shape is "List", "Map" or "".
	shape        string
	inner        *layout
	values       map[string]*value.Value
	value        expression
	handler      string
	mergeHandler string
	keepEmpty    bool
}

// attribute is one entry of Attributes.
type attribute struct {
	line            int
	to              []string
	several         bool
	handler         string
	value, detached expression
}

// extra is one entry of Resources.
type extra struct {
	line          int
	to            string
	when, forEach expression
	layout
	after []string
}

// fold is one entry of Fold.
type fold struct {
	line                 int
	hostType             string
	into, identity, when expression
	layout
}

// check is one entry of Checks.
type check struct {
	when           expression
	severity       diag.Severity
	text, argument string
}
