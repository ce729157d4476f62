package expr

import (
	"fmt"
	"maps"
	"slices"
	"strings"
	"testing"

	"github.com/stackferry/stackferry/internal/model/value"
)

// The lists that instances share. Each is made for a number of elements.
var sharedLists = map[string]string{
	"text":       `[for i in range(%d) : "name-${i}"]`,
	"variables":  `[for i in range(%d) : i == 50 ? "${region}-${i}" : "${var.env}-${i}"]`,
	"numbers":    `range(%d)`,
	"objects":    `[for i in range(%d) : { name = "n${i}", tags = { a = i } }]`,
	"set":        `toset([for i in range(%d) : "name-${i}"])`,
	"repeats":    `[for i in range(%d) : i %% 2 == 0 ? "e\u0301" : "\u00e9${i %% 5}"]`,
	"mixed":      `[for i in range(%d) : [null, "1", 1, 1.5, "", true, toset(["a"])][i %% 7]]`,
	"references": `[for i in range(%d) : [a.id, b.name, "${var.password}${i}"][i %% 3]]`,
	// These have an attribute of each of many instances.
	"ids":       "",
	"names":     "",
	"read back": `[for i in range(%d) : "${a.name}-${i}"]`,
}

// What each instance does with the list. own is its own element, and i the position of that.
var linearUses = []string{
	`index(list, own)`,
	`contains(list, own)`,
	`contains(list, "none-${i}")`,
	`try(index(list, "none-${i}"), -1)`,
	`element(distinct(list), i)`,
	`element(sort(list), i)`,
	`length(toset(list))`,
	`tolist(list)[i]`,
	`lookup(tomap(zipmap(list, list)), own, "")`,
	`keys(zipmap(list, list))[i]`,
	`values({ for x in list : x => upper(x) })[i]`,
	`alltrue([for x in list : length(x) > var.size && contains(list, x)])`,
	`(i >= 0 ? list : [])[i]`,
	`length(list[*])`,
	`convert({ all = list, at = i }, object({ all = list(string), at = string })).all[i]`,
}

var otherUses = []string{
	`setintersection(list, [own, "none"])`,
	`setintersection([], list)`,
	`setsubtract([own, "none"], list)`,
	`setsubtract(list, [own])`,
	`index(list, "none")`,
	`contains(list, null)`,
	`contains(list, "")`,
	`contains(list, "\u00e9")`,
	`contains(list, "name-${var.size}")`,
	`contains(list, a.id)`,
	`index(list, "prod-3")`,
	`true ? 1 : index(list, own)`,
	`[i > 1 ? 0 : length(sort(list)), i > 1 ? length(sort(list)) : 0]`,
	`[for x in list : i if x == own]`,
	`[for x in list : [for y in [i] : y]][0]`,
	`[for x in list : i > 1 ? upper(var.motto) : "x"][0]`,
	`[for x in list : [for i in [1] : i]][0]`,
	`[for j in [i, 7] : [for x in list : j][0]]`,
	`[for x in list : upper(instance)][0]`,
	`[for x in list : [for y in list : instance][0]][0]`,
	`concat(list, [i])`,
	`[for x in list : x if x == "\u00e9${i}"]`,
	`[for j, x in list : j if own == x && j >= i]`,
	`[for j, x in list : j if x == own || j == 5]`,
	`[for x in list : i if x == (i == 3 ? var.name : "name-${i}")]`,
	`[for x in list : i if x == (i == 1 ? "name-${var.size}" : "none")]`,
	`{ for x in list : x.name => x.tags if x.name == "n${i}" }`,
	`[for x in list : i if x.name == "n${x.tags.a}"]`,
}

// inInstances evaluates an expression in a scope of its own for each position in a shared list.
func inInstances(t *testing.T, e *Evaluator, list *value.Value, source string, positions []int) []*value.Value {
	t.Helper()
	x := parse(t, source)
	outer := testScope()
	var results []*value.Value
	for _, i := range positions {
		names := entries{"list": list, "own": list.Items[i], "i": value.Int(i), "instance": value.Str(fmt.Sprint("m", i))}
		results = append(results, e.Eval(x, NewScope(func(name string) *value.Value {
			if v := names[name]; v != nil {
				return v
			}
			return outer.Lookup(name)
		})))
	}
	return results
}

func sharedList(t *testing.T, name string, n int) *value.Value {
	t.Helper()
	if name == "ids" || name == "names" {
		items := make([]*value.Value, n)
		for i := range items {
			items[i] = resource(fmt.Sprintf("net.n[%d]", i)).Object.Attr(strings.TrimSuffix(name, "s"))
			if name == "names" {
				items[i] = value.Str(fmt.Sprint("name-", i)).ShapedBy(items[i])
			}
		}
		return value.NewList(items...)
	}
	return newEvaluator().Eval(parse(t, fmt.Sprintf(sharedLists[name], n)), testScope())
}

// inFull spells a value with its flags, Uses and where its text came from.
func inFull(v *value.Value) string {
	text := fmt.Sprint(show(v), v.Flags, v.Uses)
	if v.Origin != nil {
		text += fmt.Sprint(v.Origin.Site, v.Origin.From)
	}
	for _, item := range v.Items[:min(len(v.Items), 3)] {
		text += inFull(item)
	}
	return text
}

func TestReuseChangesNoResult(t *testing.T) {
	for name := range sharedLists {
		list := sharedList(t, name, 66)
		if !isLarge(list) {
			t.Fatalf("the list of %s is too small to be shared", name)
		}
		for _, source := range slices.Concat(linearUses, otherUses) {
			if strings.HasPrefix(source, "alltrue") && name != "numbers" { // slow without the cache
				continue
			}
			run := func(forgetful bool) string {
				e := newEvaluator()
				e.forgetful = forgetful
				var text strings.Builder
				for _, v := range inInstances(t, e, list, source, []int{0, 3, 1}) {
					text.WriteString(inFull(v) + "\n")
				}
				return fmt.Sprint(text.String(), slices.Sorted(maps.Keys(e.Inlined)), slices.Sorted(maps.Keys(e.Needed)))
			}
			if got, want := run(false), run(true); got != want {
				t.Errorf("%s over %s\n got %.600s\nwant %.600s", source, name, got, want)
			}
		}
	}
}

func TestWorkOnASharedListIsLinear(t *testing.T) {
	check := func(name, source string) {
		steps := func(n int) int {
			positions := make([]int, n)
			for i := range positions {
				positions[i] = i
			}
			e := newEvaluator()
			inInstances(t, e, sharedList(t, name, n), source, positions)
			return e.steps
		}
		if small, large := steps(66), steps(198); large > 5*small {
			t.Errorf("%s over %s takes %d steps, and %d for three times as many", source, name, small, large)
		}
	}
	for _, source := range linearUses {
		check("text", source)
		check("variables", source)
	}
	check("objects", `index(list, own)`)
	check("numbers", `index(list, own)`)
	check("set", `contains(list, own)`)
	check("text", `setintersection(list, [own])`)
	check("set", `setsubtract([own], list)`)
	check("text", `[for x in list : x if x == own]`)
	check("objects", `[for x in list : x if "n${i}" == x.name && x.tags.a >= 0]`)
	for _, name := range []string{"ids", "names"} {
		check(name, `index(list, own)`)
		check(name, `contains(list, own)`)
		check(name, `contains(list, own) ? index(list, own) : 0`)
	}
}

func TestTheCacheGivesWayToValues(t *testing.T) {
	e := newEvaluator()
	inInstances(t, e, sharedList(t, "text", 100), `length(sort(list))`, []int{0})
	if e.cache.bytes == 0 {
		t.Fatal("nothing is remembered")
	}
	e.Keep(e.Limits.RootBytes - e.held - e.kept - 1)
	if e.cache.bytes != 0 || len(e.cache.answers) != 0 {
		t.Errorf("the cache still holds %d bytes", e.cache.bytes)
	}
}
