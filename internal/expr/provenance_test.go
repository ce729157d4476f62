package expr

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/hashicorp/hcl/v2"

	"github.com/stackferry/stackferry/internal/model/value"
)

func TestUses(t *testing.T) {
	checkView(t, newEvaluator, uses, []row{
		{`"${a.id}-${b.name}"`, `net.b.name net.a.id`},
		{`upper(a.name)`, `net.a.name`},
		{`upper(a.id)`, `net.a.id`},
		{`[a.id, b.id][1]`, `net.b.id`},
		{`element([a.id, b.id], 0)`, `net.a.id`},
		{`length([a.id, b.id])`, ``},
		{`a.name == "main" ? b.id : "x"`, `net.b.id net.a.name`},
		{`a.dns == "x" ? b.id : b.arn`, `net.a.dns net.b.id net.b.arn`},
		{`{ (a.name) = 1 }.main`, `net.a.name`},
		{`[for n in both : 1 if n.name != ""][1]`, `net.b.name`},
		{`split("a", a.name)[0]`, `net.a.name`},
		{`merge({ x = a.id }, { x = b.id })`, `net.b.id`},
	})
}

func TestFlags(t *testing.T) {
	checkView(t, newEvaluator, flags, []row{
		{`a.id`, `NotEmpty NotNull`},
		{`a.dns`, ``},
		{`a.name`, `ReadBack`},
		{`"x${a.dns}"`, `NotEmpty NotNull`},
		{`"${a.dns}${b.dns}"`, `NotNull`},
		{`var.db.id`, `NotNull`},
		{`images[0].id`, `NotEmpty NotNull`},
		{`subnets[0]`, `NotEmpty NotNull`},
		{`zones[0]`, `NotEmpty NotNull`},
		{`["x${var.password}"]`, `Secret`},
		{`upper(var.password)`, `Secret`},
		{`nonsensitive(var.password)`, `NotNull Secret`},
	})
}

func TestOrigins(t *testing.T) {
	checkView(t, newEvaluator, origins, []row{
		{`"x"`, `main.tf@2`},
		{`"x${1 + 1}y"`, `part of main.tf@2, part of main.tf@11`},
		{`upper("x")`, `main.tf@8`},
		{`lower(var.env)`, `var.env`},
		{`element(["x", "y"], 1)`, `main.tf@16`},
		{`toset(["y", "x"])`, `main.tf@14, main.tf@9`},
		{`jsondecode("[\"x\"]")`, `main.tf@1`},
		{`file("hello.tpl")`, `main.tf@1`},
		{`templatefile("hello.tpl", { who = "x" })`, `part of root/hello.tpl@1, main.tf@36, part of root/hello.tpl@14`},
	})
}

func TestHooksSeeTextAndSecrets(t *testing.T) {
	var marked []string
	e := newEvaluator()
	e.Source = func(text *value.Value) *value.Value {
		return text.Renamed(strings.ReplaceAll(text.Text, "Hello", "Bye"))
	}
	e.Sensitive = func(v *value.Value, at hcl.Range) *value.Value {
		marked = append(marked, v.String()+" at "+at.String())
		return v
	}

	v := e.Eval(parse(t, `[sensitive("Hello"), file("hello.tpl"), templatefile("hello.tpl", { who = 1 })]`), testScope())
	if got, want := show(v), `["Bye", "Bye, ${who}!", "Bye, 1!"]`; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
	if want := []string{`"Bye" at main.tf:1,2-11`}; !slices.Equal(marked, want) {
		t.Errorf("marked %q, want %q", marked, want)
	}
}

func TestAnOpaqueValueKeepsThePlaceWhereItArose(t *testing.T) {
	v := newEvaluator().Eval(parse(t, "lower(\nupper(a.id)\n)"), testScope())
	if got := v.Note.Pos.String(); got != "main.tf:2" {
		t.Errorf("got %s, want main.tf:2", got)
	}
}

func uses(_ *Evaluator, v *value.Value) string {
	var read []string
	for _, use := range v.AllUses() {
		read = append(read, use.Address.Attribute(use.Attribute))
	}
	return strings.Join(read, " ")
}

func flags(_ *Evaluator, v *value.Value) string {
	var set []string
	for name, flag := range map[string]value.Flags{
		"Secret":   value.Secret,
		"NotNull":  value.NotNull,
		"NotEmpty": value.NotEmpty,
		"ReadBack": value.ReadBack,
	} {
		if v.Is(flag) {
			set = append(set, name)
		}
	}
	slices.Sort(set)
	return strings.Join(set, " ")
}

// origins lists the literals, by file and column, and the parameters that the text in a value came from.
func origins(e *Evaluator, v *value.Value) string {
	sources := v.Items
	switch {
	case v.Kind == value.Param:
		return v.Text
	case v.Origin != nil && v.Origin.Site != nil:
		place := fmt.Sprintf("%s@%d", v.Origin.Site.Filename, v.Origin.Site.Start.Column)
		if v.Origin.Fragment {
			return "part of " + place
		}
		return place
	case v.Origin != nil:
		sources = v.Origin.From
	}
	var found []string
	for _, source := range sources {
		if text := origins(e, source); text != "" {
			found = append(found, text)
		}
	}
	return strings.Join(found, ", ")
}
