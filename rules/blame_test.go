package rules

import (
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/zclconf/go-cty/cty"

	"github.com/stackferry/stackferry/internal/graph"
	"github.com/stackferry/stackferry/internal/limits"
	"github.com/stackferry/stackferry/internal/model/addr"
	"github.com/stackferry/stackferry/internal/model/value"
	"github.com/stackferry/stackferry/internal/terraform/eval"
)

// ruleSpeech matches what only a rule's expression could have put into a message: a call that
// needs or fails, a construct of the language, one of the rule's names, or its file.
var ruleSpeech = regexp.MustCompile(
	`\w\(\) (needs|fails|depends)|(a condition|a for expression|a comparison|the operator|an index|a splat) (needs|fails)|\bself\.|\b(select|split|join|concat|json)\(|\.yaml:\d`)

// withReferences returns the arguments once for each value in them, with a reference in that one's place.
func withReferences(args *value.Value) []*value.Value {
	var variants []*value.Value
	for i, item := range args.Items {
		var replacements []*value.Value
		if ty := referenceType(item, args); ty != cty.NilType {
			replacements = append(replacements, value.NewRef(addr.ParseInstance("some_type.other"), []string{"later"}, ty))
		}
		if item.IsCollection() {
			replacements = append(replacements, withReferences(item)...)
		}
		for _, replacement := range replacements {
			items := append([]*value.Value{}, args.Items...)
			items[i] = replacement
			variants = append(variants, args.WithItems(items))
		}
	}
	return variants
}

// referenceType returns the type of a reference that could stand for an item. None can for a block.
func referenceType(item, holder *value.Value) cty.Type {
	switch {
	case item.MaybeScalar():
		return item.TypeOf()
	case item.Kind == value.Map && holder.Kind == value.Map:
		return cty.Map(cty.DynamicPseudoType)
	case item.Kind == value.List && len(item.Items) > 0 && item.Items[0].MaybeScalar():
		return cty.List(item.Items[0].TypeOf())
	}
	return cty.NilType
}

// messagesOf lists what a unit reports, and the reasons that linking would report for it.
func messagesOf(unit graph.Unit) []string {
	var messages []string
	for _, d := range unit.Diagnostics {
		messages = append(messages, d.Message)
	}
	values := []*value.Value{unit.Exports}
	for _, part := range unit.Parts {
		values = append(values, part.Properties)
	}
	for _, patch := range unit.Patches {
		for _, host := range patch.Hosts {
			values = append(values, host.Properties)
		}
	}
	for _, v := range values {
		for leaf := range v.Leaves() {
			if leaf.Kind == value.Opaque {
				messages = append(messages, leaf.Text)
			}
		}
	}
	return messages
}

func TestNoMessageSpeaksOfARulesOwnExpression(t *testing.T) {
	t.Parallel()
	set, _ := Load(nil)
	dirs, _ := filepath.Glob(filepath.Join("testdata", "*", "*"))
	blamed := 0
	tried := map[string]bool{}
	reported := map[string]bool{}
	for _, dir := range dirs {
		g, err := eval.Evaluate(eval.Request{Files: os.DirFS(dir), Root: ".", Hints: set.Hints, Limits: limits.Default()})
		if err != nil {
			t.Fatal(err)
		}
		g.Finish(set.Hints)
		var shard []*graph.Resource
		for _, r := range g.All() {
			if r.Args == nil || r.Args.Find(value.Opaque) != nil { // that one speaks of the source
				continue
			}
			shape := r.RuleName() + " " + strings.Join(r.Args.Keys, " ")
			if tried[shape] {
				continue
			}
			tried[shape] = true
			for _, args := range withReferences(r.Args) {
				changed := *r
				changed.Args = args
				shard = append(shard, &changed)
			}
		}
		fragment, err := set.Transform(shard, limits.Default())
		if err != nil {
			t.Fatal(err)
		}
		for _, unit := range fragment.Units {
			for _, message := range messagesOf(unit) {
				if strings.Contains(message, "some_type.other.later") {
					blamed++
				}
				if ruleSpeech.MatchString(message) && !reported[message] {
					reported[message] = true
					t.Errorf("%s: %s", unit.Address, message)
				}
			}
		}
	}
	if blamed < 1000 {
		t.Errorf("only %d messages name the reference, which proves too little", blamed)
	}
}
