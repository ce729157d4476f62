package graph

import (
	"fmt"
	"strings"
	"testing"

	"github.com/zclconf/go-cty/cty"

	"github.com/stackferry/stackferry/internal/model/addr"
	"github.com/stackferry/stackferry/internal/model/diag"
	"github.com/stackferry/stackferry/internal/model/value"
)

func resource(address string, args map[string]*value.Value) *Resource {
	instance := addr.ParseInstance(address)
	return &Resource{Address: instance, Module: instance.Module(), Type: instance.Type(), Args: value.NewMap(args)}
}

func ref(address string, path ...string) *value.Value {
	return value.NewRef(addr.ParseInstance(address), path, cty.String)
}

func edge(from, attribute, to, toAttribute string) Edge {
	return Edge{From: addr.ParseInstance(from), Attribute: attribute, To: addr.ParseInstance(to), ToAttribute: toAttribute}
}

func noHints(string) Hints { return Hints{} }

func expect(t *testing.T, what string, got any, want string) {
	t.Helper()
	if text := fmt.Sprint(got); text != want {
		t.Errorf("%s:\n got %s\nwant %s", what, text, want)
	}
}

func TestFinishOrdersEdgesAndDependencies(t *testing.T) {
	a, b := resource("t.a", nil), resource("t.b", nil)
	g := Graph{Resources: []*Resource{a, b}, Edges: []Edge{
		edge("t.gone", "x", "t.a", "id"),
		edge("t.b", "x", "t.c", "id"),
		edge("t.a", "y", "t.c", "id"),
		edge("t.a", "x", "t.c", "id"),
		edge("t.a", "x", "t.c", "arn"),
		edge("t.a", "z", "t.b", "id"),
		edge("t.a", "x", "t.c", "id"),
	}}
	g.Finish(noHints)
	expect(t, "edges", g.Edges, "[{t.a z t.b id} {t.a x t.c arn} {t.a x t.c id} {t.a y t.c id} {t.b x t.c id} {t.gone x t.a id}]")
	expect(t, "what a depends on", a.DependsOn, "[t.b t.c]")
	expect(t, "what b depends on", b.DependsOn, "[t.c]")
}

func TestFinishGathersWantedAttributes(t *testing.T) {
	used := resource("t.used", nil)
	user := resource("t.user", map[string]*value.Value{
		"list":    value.NewList(ref("t.used", "id"), ref("t.used", "id"), ref("t.gone", "id")),
		"text":    value.NewConcat(value.Str("x"), ref("t.used", "zone", "0")),
		"unknown": value.NewOpaque("no"),
	})
	user.DefaultTags = value.Pair("Owner", ref("t.used", "name"))
	g := Graph{Resources: []*Resource{used, user}, Outputs: []Output{{Value: ref("t.used", "arn")}}}
	g.Finish(noHints)
	expect(t, "wanted of used", used.Wanted, "[arn id name zone]")
	expect(t, "wanted of user", user.Wanted, "[]")
}

func TestFinishFollowsPeersForTwoHops(t *testing.T) {
	link := func(address, next string) *Resource {
		return resource(address, map[string]*value.Value{"next": ref(next, "id"), "other": ref("t.aside", "id")})
	}
	asker := resource("asker.a", map[string]*value.Value{"to": value.NewList(ref("t.one", "id"), ref("t.one", "arn"))})
	one := link("t.one", "t.two")
	g := Graph{Resources: []*Resource{
		asker, one, link("t.two", "t.three"), link("t.three", "t.four"), link("t.four", "t.one"), resource("t.aside", nil),
	}}
	g.Finish(func(resourceType string) Hints {
		if resourceType == "asker" {
			return Hints{Peers: []string{"next", "zone"}}
		}
		return Hints{}
	})
	expect(t, "peers", asker.Peers, `[{t.one t {"next" = t.two.id, "zone" = t.one.zone}} `+
		`{t.two t {"next" = t.three.id, "zone" = t.two.zone}} {t.three t {"next" = t.four.id, "zone" = t.three.zone}}]`)
	expect(t, "wanted of a peer", one.Wanted, "[arn id zone]")
	expect(t, "peers of a rule that asks for none", one.Peers, "[]")
}

func TestShardsKeepModulesTogether(t *testing.T) {
	// Each letter is a resource in the module of that name.
	for _, c := range []struct {
		modules string
		size    int
		want    string
	}{
		{"", 3, ""},
		{"aab", 3, "aab"},
		{"aabb", 3, "aa bb"},
		{"abbccd", 3, "abb ccd"},
		{"abbbbbc", 3, "a bbb bbc"},
		{"aab", 1, "a a b"},
	} {
		var g Graph
		for i, module := range c.modules {
			g.Resources = append(g.Resources, resource(fmt.Sprintf("module.%c.t.r[%d]", module, i), nil))
		}
		var shards []string
		for _, shard := range g.Shards(c.size) {
			letters := ""
			for _, r := range shard {
				letters += r.Module.CallPath()
			}
			shards = append(shards, letters)
		}
		expect(t, fmt.Sprintf("%s in shards of %d", c.modules, c.size), strings.Join(shards, " "), c.want)
	}
}

func TestAtTakesTheNearestLine(t *testing.T) {
	line := func(n int) diag.Pos { return diag.Pos{File: "main.tf", Line: n} }
	r := resource("t.a", nil)
	r.Pos = line(1)
	r.Places = []Place{{"tags", line(2)}, {"rule", line(3)}, {"rule[1]", line(6)}, {"rule[1].port", line(7)}}
	for path, want := range map[string]int{
		"":             1,
		"missing":      1,
		"tags":         2,
		"tags.Name":    2,
		"rule[0].port": 3,
		"rule[1].cidr": 6,
		"rule[1].port": 7,
	} {
		if got := r.At(path); got != (diag.Place{Address: "t.a", Attribute: path, Pos: line(want)}) {
			t.Errorf("%q is at %v; want line %d", path, got, want)
		}
	}
}

func TestIndexKeepsTheOrderOfEdges(t *testing.T) {
	index := NewIndex([]Edge{edge("t.b", "x", "t.c", "id"), edge("t.a", "y", "t.c", "id"), edge("t.a", "x", "t.b", "id")})
	expect(t, "what a uses", index.Uses(addr.ParseInstance("t.a")), "[{t.a y t.c id} {t.a x t.b id}]")
	expect(t, "what uses c", index.UsedBy(addr.ParseInstance("t.c")), "[{t.b x t.c id} {t.a y t.c id}]")
	expect(t, "what uses a", index.UsedBy(addr.ParseInstance("t.a")), "[]")
}

func TestPartNamesComeApart(t *testing.T) {
	instance := addr.ParseInstance(`module.m["a.b"].t.a[0]`)
	for _, part := range []string{"", "Rule[1]"} {
		if gotInstance, gotPart := SplitPartName(PartName(instance, part)); gotInstance != instance || gotPart != part {
			t.Errorf("the part %q comes back as %q of %s", part, gotPart, gotInstance)
		}
	}
	expect(t, "the name of the main part", PartName(instance, ""), instance.String())
}

func TestPlacementName(t *testing.T) {
	expect(t, "the default", Placement{Provider: "aws", Region: "r"}.Name(), "aws")
	expect(t, "an alias", Placement{Provider: "aws", Alias: "west"}.Name(), "aws.west")
}
