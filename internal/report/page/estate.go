package page

import (
	"cmp"
	"slices"

	"github.com/stackferry/stackferry/internal/model/addr"
	"github.com/stackferry/stackferry/internal/model/diag"
	"github.com/stackferry/stackferry/internal/report"
)

const maxBlockers = 1000

// estate is the first view. Its counts cover the whole report, whatever is cut.
type estate struct {
	// Roots counts the roots by the worst status of their stacks.
	Roots    map[report.StackStatus]int `json:"roots"`
	Stacks   []overview                 `json:"stacks"`
	Blockers []*blocker                 `json:"blockers"`
	Causes   int                        `json:"causes"`
}

// overview is a stack's line in the list.
type overview struct {
	Repo      string                        `json:"repo"`
	Commit    string                        `json:"commit,omitempty"`
	Folder    string                        `json:"folder,omitempty"`
	Root      string                        `json:"root"`
	Target    string                        `json:"target,omitempty"`
	Alias     string                        `json:"alias,omitempty"`
	Region    string                        `json:"region,omitempty"`
	Status    report.StackStatus            `json:"status"`
	Template  string                        `json:"template,omitempty"`
	Order     int                           `json:"order"`
	After     []string                      `json:"after,omitempty"`
	Resources map[report.ResourceStatus]int `json:"resources"`
	Findings  map[diag.Severity]int         `json:"findings"`
	Supply    int                           `json:"supply"`
}

// cause is what diagnostics share when one remedy is likely to serve them all.
type cause struct {
	Code      diag.Code `json:"code"`
	Type      string    `json:"type"`
	Attribute string    `json:"attribute"`
}

func causeOf(d diag.Diagnostic) cause {
	return cause{d.Code, addr.ParseInstance(d.Address).Type(), addr.WithoutKeys(d.Attribute)}
}

// blocker is a cause that keeps stacks from being complete.
type blocker struct {
	cause
	Example string `json:"example"`
	Count   int    `json:"count"`
	Roots   int    `json:"roots"`
	// Alone counts the roots that no other cause holds back.
	Alone  int   `json:"alone"`
	Stacks []int `json:"stacks"`
}

// root gathers the stacks of one root module.
type root struct {
	status   report.StackStatus
	blockers map[*blocker]bool
}

func survey(r report.Report) estate {
	e := estate{Roots: map[report.StackStatus]int{}, Stacks: []overview{}, Blockers: []*blocker{}}
	roots, blockers := map[[4]string]*root{}, map[cause]*blocker{}
	for i, s := range r.Stacks {
		e.Stacks = append(e.Stacks, overviewOf(s))
		name := [4]string{s.Repo, s.Commit, s.Folder, s.Root}
		if roots[name] == nil {
			roots[name] = &root{report.Complete, map[*blocker]bool{}}
		}
		held := roots[name]
		if s.Status != report.Complete && held.status != report.Failed {
			held.status = s.Status
		}
		for _, d := range s.Diagnostics {
			if !report.HoldsBack(d) {
				continue
			}
			c := causeOf(d)
			b := blockers[c]
			if b == nil {
				b = &blocker{cause: c, Example: shorten(d.Message)}
				blockers[c], e.Blockers = b, append(e.Blockers, b)
			}
			b.Count++
			if n := len(b.Stacks); n == 0 || b.Stacks[n-1] != i {
				b.Stacks, held.blockers[b] = append(b.Stacks, i), true
			}
		}
	}
	for _, held := range roots {
		e.Roots[held.status]++
		for b := range held.blockers {
			b.Roots++
			if len(held.blockers) == 1 {
				b.Alone++
			}
		}
	}
	slices.SortStableFunc(e.Blockers, func(a, b *blocker) int {
		return cmp.Or(b.Roots-a.Roots, b.Alone-a.Alone, b.Count-a.Count)
	})
	e.Causes = len(e.Blockers)
	e.Blockers = first(e.Blockers, maxBlockers)
	return e
}

func overviewOf(s report.Stack) overview {
	o := overview{
		Repo: s.Repo, Commit: s.Commit, Folder: s.Folder, Root: s.Root, Target: s.Target, Alias: s.Alias, Region: s.Region,
		Status: s.Status, Template: s.Template, Order: s.Order, After: s.After,
		Resources: map[report.ResourceStatus]int{}, Findings: map[diag.Severity]int{},
	}
	for _, resource := range s.Resources {
		o.Resources[resource.Status]++
	}
	for _, d := range s.Diagnostics {
		o.Findings[d.Severity]++
	}
	for _, p := range s.Parameters {
		if toSupply(p) {
			o.Supply++
		}
	}
	return o
}

// toSupply reports whether a person must find the parameter's value.
func toSupply(p report.Parameter) bool { return p.Required && p.From == nil }
