// Package eval evaluates a root module into a graph of resource instances. It runs no
// Terraform, provider or repository code, and names no cloud.
//
// Evaluation is on demand. The collector asks each module instance for its resources,
// a resource asks for its arguments, and an argument asks for whatever it refers to.
// Each answer is kept in a cell, which also detects cycles.
//
// The module instances of a large root are cut into parts, which passes of their own evaluate at
// once. The graph is always that of one pass in order: in any doubt, such a pass is made.
package eval

import (
	"context"
	"errors"
	"io/fs"
	"maps"
	"slices"
	"sync"

	"github.com/stackferry/stackferry/internal/expr"
	"github.com/stackferry/stackferry/internal/graph"
	"github.com/stackferry/stackferry/internal/limits"
	"github.com/stackferry/stackferry/internal/model/addr"
	"github.com/stackferry/stackferry/internal/model/diag"
	"github.com/stackferry/stackferry/internal/model/value"
	"github.com/stackferry/stackferry/internal/schema"
	"github.com/stackferry/stackferry/internal/target"
	"github.com/stackferry/stackferry/internal/terraform/config"
	"github.com/stackferry/stackferry/internal/terraform/provider"
	"github.com/stackferry/stackferry/internal/terraform/terragrunt"
)

// Request names a root module and what is known beside its source.
type Request struct {
	// Files is the repository, and Root the root module's folder in it.
	Files fs.FS
	Root  string
	// Name is the repository's own folder name, which basename(path.cwd) may give. It may
	// follow those of folders above it, as in estate/prod. Without it, not even Root is a real name.
	Name string
	// Workspace is the one that the user or a plan named, and WorkspaceFrom says which did.
	Workspace, WorkspaceFrom string
	// Environment is that of whoever submitted a local folder.
	Environment config.Environment
	// Assignments are --var and --var-file, in order. They win over PlanVariables, which
	// win over the root's own variable files, which win over the Environment.
	Assignments   []config.Assignment
	PlanVariables map[string]*value.Value
	// Data holds the user's answers for data sources, and PlanData a plan's, by address.
	Data, PlanData map[string]*value.Value
	// FromState is set if PlanData is a state's, whose answers may be to an older source.
	FromState bool
	// Producers holds the outputs of the roots that this one is linked to. See graph.Read.
	Producers graph.Producers
	// Demands is what the roots that read this one ask of it.
	Demands graph.Demands
	// Pinned holds live attributes of resources that stay outside the stack, by address.
	Pinned map[string]*value.Value
	// Remote gives the folder in Files of a source that is not local. It may be nil.
	Remote func(config.Source) (dir string, err error)
	// Account and Region are where the root's default provider block deploys to. Either may be empty.
	Account, Region string
	// Helpers is set if the stacks may hold custom resources.
	Helpers bool
	// Outline asks for the source's layout, comments and validations too.
	Outline bool
	// Kept names the variables that are to stay parameters. The graph's Switches describe them.
	Kept []string
	// Case, if not nil, replaces the values of some variables, by address. A Param there is expr.Open.
	Case map[string]*value.Value
	// Keeping is nil unless a remainder is asked for.
	Keeping *Keeping
	// Inspect, if not nil, is given all that the root declares. It is not called for a unit that Terragrunt excludes.
	Inspect func(*Inspection)
	// Hints gives what a rule says about its type. graph.Resource.RuleName says how rules are named.
	Hints  func(resourceType string) graph.Hints
	Limits limits.Limits
	// Context, if not nil, stops the evaluation.
	Context context.Context
	// Runner, if not nil, may have parts of a large root evaluated by other processes.
	Runner  Runner
	Cutting Cutting
	// Witnessed is set if the graph will be held against a plan or a state, which needs its Respellings.
	Witnessed bool

	// inOrder is set if the root must not be cut.
	inOrder bool
	// unit is set once Files and Root are those of a Terragrunt unit's module. See openUnit.
	unit *terragrunt.Unit
}

// Evaluate evaluates a root module. A fault in one expression costs only that
// value; a root that cannot be read gives a *config.Failure or a *limits.Error.
// Once the request's Context is done, it gives that one's error.
func Evaluate(req Request) (*graph.Graph, error) {
	loader := config.NewLoader(req.Files, req.Limits)
	g, err := evaluateWith(req, loader)
	if errors.Is(err, errReload) {
		req.inOrder = true
		return Evaluate(req)
	}
	if err == nil && loader.ChangedHeredocs() {
		compareLineEnds(req, g)
	}
	if stopped := req.context().Err(); stopped != nil {
		return nil, stopped
	}
	return g, err
}

func evaluateWith(req Request, loader *config.Loader) (g *graph.Graph, err error) {
	defer limits.Recover(&err)
	req, err = openUnit(req, loader)
	if err != nil {
		return nil, err
	}
	if req.unit != nil && req.unit.Excluded {
		return &graph.Graph{Diagnostics: req.unit.Diagnostics}, nil
	}
	r, err := loadRoot(req, loader)
	if err != nil {
		return nil, err
	}
	return r.evaluatePasses()
}

// root is what all passes over a root module share.
type root struct {
	request    Request
	rootConfig *config.Module
	loader     *config.Loader
	source     *sourceLock
	// installed is read when a call first needs it.
	installed config.Installation
	given     *given
	secrets   *secrets
	// statesRead holds the state that each reader of another root named in an earlier pass, by its address.
	statesRead map[string]graph.State
	// computes is that of the root's only target, once a pass has needed it.
	computes func(function string, args []*value.Value) *value.Value
}

// sourceLock guards the loader and the request's Remote while passes run at once.
type sourceLock struct {
	sync.Mutex
	isOverLimit bool
}

func loadRoot(req Request, loader *config.Loader) (*root, error) {
	loader.Lock(req.Root)
	rootConfig, err := loader.Load(req.Root)
	if err != nil {
		return nil, err
	}
	if err := checkKept(req.Kept, rootConfig); err != nil {
		return nil, err
	}
	if req.unit != nil && req.Account == "" && !changesIdentity(rootConfig) {
		req.Account = req.unit.Account
	}
	given, err := readGiven(req, loader, rootConfig)
	if err != nil {
		return nil, err
	}
	r := &root{request: req, rootConfig: rootConfig, loader: loader, given: given, secrets: newSecrets()}
	r.source = &sourceLock{}
	r.statesRead = map[string]graph.State{}
	for _, path := range given.secret {
		r.secrets.addParam(path)
	}
	return r, nil
}

// pass is one evaluation of a root, from the start. It holds what all module instances share.
type pass struct {
	*root
	evaluator *expr.Evaluator
	graph     *graph.Graph

	memo     memo
	meter    meter
	hider    hider
	checkout *checkout
	assets   assets
	placer   provider.Placer
	types    types
	inputs   *inputs
	// hiddenInputs holds a unit's inputs with this pass's secrets hidden, once they are needed.
	hiddenInputs *terragrunt.Inputs
	// workspaceName is nil until the source reads it.
	workspaceName *value.Value
	// dataRead holds the data sources of which an attribute was read.
	dataRead map[addr.Instance]bool
	// bodies holds the schema of each type of managed resource in the graph, or nil.
	bodies map[string]*schema.Node
	// argumentNames and argumentPlaces are shared among instances.
	argumentNames  repeats[string]
	argumentPlaces repeats[graph.Place]

	rendered  []rendering
	referents referents
	groups    groups
	// asked holds those of them that have a rule, and of which an attribute became a parameter.
	asked map[addr.Instance]lookup
	// storedAnswers holds each answer of a state that has been checked, or nil for one that cannot be used.
	storedAnswers map[addr.Instance]*value.Value
	// keeper is nil unless a remainder is asked for.
	keeper *keeper

	// inOrder is set if the pass must not cut the root, and isLarge once that would be worth it.
	inOrder, isLarge bool
	// crew is nil until the root is cut, and side is nil in the main pass.
	crew *crew
	side *side
	// parts counts those that are in the graph, once the crew is done.
	parts, partsElsewhere int
	// reported is the usage that the crew knows of. edgesMoved is how many edges the
	// pass has given to another's graph, or less than 0 for those that it was given.
	reported   usage
	edgesMoved int
	// changesBefore is secrets.changes at the start.
	changesBefore int
	// called holds the folders of the modules that it has called.
	called map[string]bool
	// searched holds the addresses of what another process has searched for secrets.
	searched map[string]bool
}

func newPass(r *root) *pass {
	e := expr.New(r.request.Limits)
	files := newRootFiles(r.request)
	declared := &inputs{byAddress: map[string]graph.Input{}}
	p := &pass{
		root:      r,
		evaluator: e,
		graph:     &graph.Graph{Diagnostics: slices.Clone(r.given.diags)},
		memo:      memo{evaluator: e},
		meter:     meter{evaluator: e},
		checkout:  newCheckout(files),
		types:     types{hints: r.request.Hints, byName: map[string]*typeFacts{}},
		inputs:    declared,
		referents: referents{},
		dataRead:  map[addr.Instance]bool{},
		bodies:    map[string]*schema.Node{},
		asked:     map[addr.Instance]lookup{},

		argumentNames:  repeats[string]{},
		argumentPlaces: repeats[graph.Place]{},

		storedAnswers: map[addr.Instance]*value.Value{},
		changesBefore: r.secrets.changes,
		called:        map[string]bool{},
		searched:      map[string]bool{},
	}
	p.hider = hider{secrets: r.secrets, inputs: declared, meter: &p.meter, inlined: e.Inlined, foundBefore: r.secrets.found}
	e.Watch = p.watch
	p.assets = newAssets(e, p.checkout)
	if r.request.Keeping != nil {
		p.keeper = newKeeper(p, *r.request.Keeping)
	}
	e.Files = files
	e.Open = openVariables(r.request.Case)
	e.Funcs = map[string]expr.Func{"abspath": p.checkout.abspath}
	e.LeastFields = target.LeastFields
	e.Cloud = p.referents
	e.Computes = r.computes
	e.LookUps = lookedUpLists{p}
	e.Helped = target.Helped
	e.Defers = r.request.Helpers
	e.Sensitive = p.hider.markedSensitive
	e.Rendered = p.noteRendering
	if r.secrets.found > 0 {
		e.Source = p.hider.hideText
	}
	return p
}

// say adds a diagnostic to the graph.
func (p *pass) say(severity diag.Severity, code diag.Code, at diag.Place, format string, args ...any) {
	diags := &p.graph.Diagnostics
	diags.Add(severity, code, at, format, args...)
	p.meter.keepText((*diags)[len(*diags)-1].Message)
}

// inputs describes the parameters that a pass has made.
type inputs struct {
	byAddress map[string]graph.Input
	// replaced is set once an address has been described in two ways, of which the last holds.
	replaced bool
}

func (i *inputs) declare(input graph.Input) {
	if old, found := i.byAddress[input.Address]; found {
		sameWords := old.Description == input.Description && old.Pos == input.Pos
		sameLookup := old.Lookup == input.Lookup && old.Region == input.Region && len(old.Choices) == len(input.Choices)
		i.replaced = i.replaced || !sameWords || !sameLookup
	}
	i.byAddress[input.Address] = input
}

// list returns them in the order of their addresses.
func (i *inputs) list() []graph.Input {
	var list []graph.Input
	for _, address := range slices.Sorted(maps.Keys(i.byAddress)) {
		list = append(list, i.byAddress[address])
	}
	return list
}
