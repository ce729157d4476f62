package record

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"github.com/stackferry/stackferry/internal/oracle"
)

// results is all that one session found. The maps are keyed by a variant's token.
type results struct {
	applied         []*oracle.Draft
	skipped, failed map[string]string
	requests        map[string][]oracle.Request
	state           []resource
}

// variantsOf returns those of the drafts of a type that were applied or skipped, with their results.
func (r *results) variantsOf(resourceType string, drafts []*oracle.Draft) ([]oracle.Variant, error) {
	var variants []oracle.Variant
	for _, d := range drafts {
		if d.Type != resourceType || r.skipped[d.Token] == "" && !slices.Contains(r.applied, d) {
			continue
		}
		v := d.Variant()
		v.Skipped = r.skipped[d.Token]
		if v.Skipped == "" {
			r.fill(&v, d)
		}
		if err := mask(&v); err != nil {
			return nil, err
		}
		variants = append(variants, v)
	}
	return variants, nil
}

func (r *results) fill(v *oracle.Variant, d *oracle.Draft) {
	v.Requests = r.requests[d.Token]
	v.Failed = r.failed[d.Token]
	v.Others = map[string]any{}
	subject := strings.Join(v.Subject, "\n")
	for _, made := range r.state {
		if made.Module != "module."+d.Token || len(made.Instances) == 0 {
			continue
		}
		attributes := made.Instances[0].Attributes
		if made.Type == d.Type && made.Name == v.SubjectName() {
			v.State = withoutEmpty(attributes)
			continue
		}
		for name, attribute := range attributes {
			if path := made.Type + "." + made.Name + "." + name; strings.Contains(subject, path) {
				v.Others[path] = attribute
			}
		}
	}
	if v.State == nil {
		v.Failed = cmp.Or(v.Failed, "it was not made in time")
	}
	if v.Requests == nil {
		v.Skipped = "the provider sent nothing: " + cmp.Or(v.Failed, "it needs no call")
		v.Failed = ""
	}
}

// withoutEmpty drops the attributes that hold nothing, which are most of them.
func withoutEmpty(attributes map[string]any) map[string]any {
	kept := maps.Clone(attributes)
	maps.DeleteFunc(kept, func(_ string, attribute any) bool { return oracle.Parameters(attribute) == nil })
	return kept
}
