package mapping

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/hashicorp/hcl/v2/hclsyntax"

	"github.com/stackferry/stackferry/internal/mapping/lang"
	"github.com/stackferry/stackferry/internal/mapping/rule"
)

const dataHeader = "| Data source | Arguments | With no flag | With `--helpers` |\n" +
	"| --- | --- | --- | --- |\n"

// supplied lists the attributes that a data source's rule gives, by what they take.
type supplied struct {
	// free ones need no helper, and those of sometimes need one only for some arguments.
	free      []string
	sometimes []string
	helped    []string
}

func suppliedBy(r *rule.Rule) supplied {
	canBeFree := map[string]bool{}
	mayNeedHelper := map[string]bool{}
	for _, name := range r.KnownNames() {
		canBeFree[name] = true
	}
	for _, v := range r.Variants() {
		for name, attribute := range v.Attributes {
			always, ever := readsHelper(v, attribute)
			canBeFree[name] = canBeFree[name] || attribute.Readable() && !always
			mayNeedHelper[name] = mayNeedHelper[name] || ever
		}
	}
	var s supplied
	for _, name := range slices.Sorted(maps.Keys(canBeFree)) {
		switch {
		case canBeFree[name] && mayNeedHelper[name]:
			s.sometimes = append(s.sometimes, name)
		case canBeFree[name]:
			s.free = append(s.free, name)
		case mayNeedHelper[name]:
			s.helped = append(s.helped, name)
		}
	}
	return s
}

// readsHelper reports whether an attribute is read from a custom resource whatever the arguments are, and whether it can be.
func readsHelper(v *rule.Variant, attribute *rule.Attribute) (always, ever bool) {
	if v.Helper == nil || !attribute.Readable() {
		return false, false
	}
	if attribute.Value == nil {
		return true, true
	}
	return reading(attribute.Value, v.Lets)
}

// reading is readsHelper for an expression. It takes each of lets once, as one may refer to itself.
func reading(x rule.Expression, lets map[string]rule.Expression) (always, ever bool) {
	switch x := x.(type) {
	case *hclsyntax.ParenthesesExpr:
		return reading(x.Expression, lets)
	case *hclsyntax.ConditionalExpr:
		alwaysIf, everIf := reading(x.TrueResult, lets)
		alwaysElse, everElse := reading(x.FalseResult, lets)
		return alwaysIf && alwaysElse, everIf || everElse
	}
	rule.EachCall(x, func(call *hclsyntax.FunctionCallExpr) { always = always || lang.ReadsResource(call.Name) })
	ever = always
	for _, traversal := range x.Variables() {
		name := traversal.RootName()
		if lets[name] == nil {
			continue
		}
		others := maps.Clone(lets)
		delete(others, name)
		alwaysInLet, everInLet := reading(lets[name], others)
		always = always || alwaysInLet
		ever = ever || everInLet
	}
	return always, ever
}

func (s supplied) explainFree() string {
	return "Others can read its configured arguments, and: " + cmp.Or(strings.Join(s.free, ", "), "nothing else") + "\n"
}

// explain says what others can read of a data source.
func (s supplied) explain() string {
	text := s.explainFree()
	if s.sometimes != nil {
		text += "If they follow from the arguments, and otherwise with --helpers: " + strings.Join(s.sometimes, ", ") + "\n"
	}
	if s.helped != nil {
		text += "With --helpers: " + strings.Join(s.helped, ", ") + "\n"
	}
	return text + "Any other attribute is a parameter that must be given.\n"
}

// dataRow returns a data source's row of the coverage page.
func dataRow(name string, r *rule.Rule) string {
	s := suppliedBy(r)
	free := slices.Clone(s.free)
	for _, attribute := range s.sometimes {
		free = append(free, "("+attribute+")")
	}
	own := coverageOf(name, r)
	helped := distinct(slices.Concat(s.sometimes, s.helped))
	return fmt.Sprintf("| `%s` | %d of %d | %s | %s |\n", name, own.handled, own.arguments, strings.Join(free, ", "), strings.Join(helped, ", "))
}
