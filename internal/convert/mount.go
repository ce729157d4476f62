package convert

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"path"
	"slices"
	"strings"

	ctyjson "github.com/zclconf/go-cty/cty/json"

	"github.com/stackferry/stackferry/internal/graph"
	"github.com/stackferry/stackferry/internal/model/diag"
	"github.com/stackferry/stackferry/internal/model/value"
	"github.com/stackferry/stackferry/internal/report"
	"github.com/stackferry/stackferry/internal/source/repofs"
	"github.com/stackferry/stackferry/internal/target"
	"github.com/stackferry/stackferry/internal/template"
	"github.com/stackferry/stackferry/internal/terraform/eval"
	"github.com/stackferry/stackferry/internal/terraform/plan"
	"github.com/stackferry/stackferry/internal/terraform/planonly"
	"github.com/stackferry/stackferry/internal/terraform/state"
	"github.com/stackferry/stackferry/internal/terraform/witness"
)

// ErrNeedsPlan is why Import cannot do without a Plan or a State.
var ErrNeedsPlan = errors.New("--import needs a plan or the state of the applied estate; where Terraform has the state, run `terraform plan -out tfplan && terraform show -json tfplan > plan.json`, and give --plan plan.json, or run `terraform state pull > state.json`, and give --state state.json")

// Mount evaluates a root into a graph, in which every reference leads to one instance.
// It also checks the root's policies, while it has the values that no artifact may hold.
func Mount(root Root) (*graph.Graph, error) {
	mountRoot := mount
	if root.Policies.Only || len(root.Policies.Sets) > 0 {
		mountRoot = mountAndCheck
	}
	ctx := root.Context // using root afterwards would keep the text of its plan in memory
	g, err := mountRoot(root)
	// Some steps make a diagnostic of an evaluation that failed, and go on.
	if ctx != nil && ctx.Err() != nil {
		return nil, ctx.Err()
	}
	return g, err
}

func mount(root Root) (*graph.Graph, error) {
	req, err := root.request()
	if err != nil {
		return nil, err
	}
	if len(root.Parameters) == 0 {
		return mountAsGiven(root, req)
	}
	g, err := mountAsGiven(root, req)
	if err != nil {
		return nil, err
	}
	return withCases(root, req, g)
}

// mountAsGiven evaluates a root for the values that its variables are given.
func mountAsGiven(root Root, req eval.Request) (*graph.Graph, error) {
	// What a nested template holds cannot be imported.
	mayWrap := root.Helpers && !root.Import
	if root.Files == nil || !root.Remainder && !mayWrap {
		return mountOnce(root, req, newLeaving(root.Leave))
	}
	g, err := mountOnce(root, req, newLeaving(root.Leave))
	if err != nil {
		return nil, err
	}
	runsTerraform := target.Wrapping(g) != nil
	if !root.Remainder && !runsTerraform {
		return g, nil
	}
	left := newLeaving(root.Leave)
	left.keeps = root.Remainder
	left.wraps = mayWrap && runsTerraform
	req.Keeping = &eval.Keeping{
		Left:       left.has,
		Tries:      left.tries,
		Drops:      left.drops,
		Provisions: root.Remainder,
		AsksStack:  runsTerraform && !root.Import,
		TakesOver:  root.Import,
	}
	return settle(root, req, left)
}

func mountOnce(root Root, req eval.Request, left *leaving) (*graph.Graph, error) {
	lacksSource := root.Remainder && root.Files == nil
	mountRoot := mountWithPlan
	if root.State != nil {
		mountRoot = mountWithState
	}
	previous := root.Previous
	hints := root.Rules.Hints
	ties := root.Ties
	remainder := root.Remainder
	g, err := mountRoot(root, req)
	if err != nil {
		return nil, err
	}
	ties.Finish(g, hasStack(g), remainder)
	if lacksSource {
		g.Diagnostics.Add(diag.Error, diag.Remainder, diag.Place{}, "a remainder is written from the source, with the files that it reads; give --repo too")
	}
	left.mark(g)
	keepNames(g, previous)
	g.Finish(hints)
	target.Survey(g, chosenBefore(previous))
	return g, nil
}

// mountWithPlan evaluates the source, the plan, or both.
func mountWithPlan(root Root, req eval.Request) (*graph.Graph, error) {
	var p *plan.Plan
	var err error
	if root.Plan != nil {
		p, err = root.readPlan()
		if err != nil {
			return nil, err
		}
		takeFromPlan(&req, p)
		root.Plan = nil // its text may be large, and can be freed while the graph is built
	}
	if root.Import {
		if p == nil {
			return nil, Refuse(diag.BadPlan, ErrNeedsPlan)
		}
		req.Pinned, err = state.FromPlan(p)
		if err != nil {
			return nil, Refuse(diag.BadPlan, err)
		}
	}
	g, err := evaluate(root.watch(req, p), p)
	if err != nil {
		return nil, err
	}
	if root.Import {
		state.Adopt(p, g, root.Rules.Hints)
	}
	return g, nil
}

// chosenBefore returns what an earlier conversion of the root picked.
func chosenBefore(previous []report.Stack) map[string]string {
	earlier := map[string]string{}
	for _, s := range previous {
		maps.Copy(earlier, s.Chosen)
	}
	return earlier
}

// request says what the evaluator is given, before a plan adds to it.
func (root Root) request() (eval.Request, error) {
	req := eval.Request{
		Root:          root.Dir,
		Name:          path.Join(root.Above, root.Name),
		Workspace:     root.Workspace,
		WorkspaceFrom: root.WorkspaceFrom,
		Environment:   root.Environment,
		Assignments:   root.Variables,
		Kept:          root.Parameters,
		Data:          map[string]*value.Value{},
		Producers:     root.Ties.Producers(),
		Demands:       root.Ties.Demands,
		Remote:        root.Remote,
		Helpers:       root.Helpers,
		Outline:       root.Style == template.Readable,
		Account:       root.Account,
		Region:        root.Region,
		Hints:         root.Rules.Hints,
		Limits:        root.Limits,
		Context:       root.Context,
		Cutting:       root.Cutting,
		Witnessed:     root.Plan != nil || root.State != nil,
	}
	if !req.Witnessed {
		req.Runner = root.Runner
	}
	if root.Files != nil {
		req.Files = repofs.View(root.Files, root.Skip)
	}
	for _, address := range slices.Sorted(maps.Keys(root.Data)) {
		answer, err := ReadAnswer(address, root.Data[address])
		if err != nil {
			return req, Refuse(diag.BadData, err)
		}
		req.Data[address] = answer
	}
	return req, nil
}

func (root Root) readPlan() (*plan.Plan, error) {
	p, err := plan.Read(root.Plan.Data, cmp.Or(root.Plan.Name, "the plan"), root.Limits)
	if err != nil {
		return nil, Refuse(diag.BadPlan, err)
	}
	return p, nil
}

// takeFromPlan fills in what the plan knows and the user did not say.
func takeFromPlan(req *eval.Request, p *plan.Plan) {
	req.PlanVariables = p.Variables
	req.PlanData = p.Data
	if req.Workspace == "" && p.Workspace != "" {
		req.Workspace = p.Workspace
		req.WorkspaceFrom = "the saved plan"
		req.Environment.Workspace = "" // it is no reason to doubt the plan
	}
	// A saved plan holds its source, which gives a better graph than the plan itself.
	if req.Files == nil && p.Source != nil {
		req.Files = p.Source
		req.Root = p.Root
		req.Name = ""
	}
}

// evaluate makes the graph from the source, with the plan as its witness, or
// else from the plan alone.
func evaluate(req eval.Request, p *plan.Plan) (*graph.Graph, error) {
	if req.Files == nil {
		g, err := planonly.Graph(p, req.Hints)
		if err != nil {
			return nil, Refuse(diag.BadPlan, err)
		}
		g.Helpers = req.Helpers
		g.Moves = movesOf(p)
		return g, nil
	}
	g, err := eval.Evaluate(req)
	if err == nil && p == nil { // a plan has the listings, and shows what Terraform makes of them
		g, err = withUnlisted(req, g)
	}
	if err != nil {
		return nil, Refuse(diag.Unreadable, err)
	}
	if p != nil {
		witness.Compare(p, g)
	}
	return g, nil
}

// movesOf lists the moves that a plan is about to make. Earlier ones leave no trace in it.
func movesOf(p *plan.Plan) []graph.Move {
	var moves []graph.Move
	for _, in := range p.Instances {
		if in.Previous != "" && in.Previous != in.Address.String() {
			moves = append(moves, graph.Move{From: in.Previous, To: in.Address.String()})
		}
	}
	return moves
}

// ReadAnswer reads the user's answer for a data source. Its errors do not quote
// the answer, which may be secret.
func ReadAnswer(address string, text json.RawMessage) (*value.Value, error) {
	if !strings.HasPrefix(address, "data.") && !strings.Contains(address, ".data.") {
		return nil, fmt.Errorf("--data %s: that is not a data source's address; write it as data.TYPE.NAME", address)
	}
	var answer ctyjson.SimpleJSONValue
	err := json.Unmarshal(text, &answer)
	if err != nil || answer.IsNull() || !answer.Type().IsObjectType() {
		return nil, fmt.Errorf(`--data %s: the answer must be a JSON object of attributes, such as {"ids": ["a"]}`, address)
	}
	return value.FromCty(answer.Value), nil
}
