package rules

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"go.yaml.in/yaml/v3"

	"github.com/stackferry/stackferry/internal/model/diag"
	"github.com/stackferry/stackferry/internal/model/value"
	"github.com/stackferry/stackferry/internal/textfile"
)

// The versions of the rule format.
const (
	version        = "1"
	rostranVersion = "2020-06-01"
)

func parse(f File) (*rule, error) {
	var doc yaml.Node
	if err := yaml.Unmarshal(textfile.Clean(f.Data), &doc); err != nil {
		line, cause := 1, strings.TrimPrefix(err.Error(), "yaml: ")
		if _, err := fmt.Sscanf(cause, "line %d:", &line); err == nil {
			_, cause, _ = strings.Cut(cause, ": ")
		}
		return nil, fmt.Errorf("%s:%d: not valid YAML: %s", f.Name, line, cause)
	}
	if len(doc.Content) == 0 {
		return nil, fmt.Errorf("%s:1: the file is empty; remove it, or see docs/rules.md", f.Name)
	}
	r, top := &reader{file: f.Name}, doc.Content[0]
	out := &rule{file: f.Name, base: &variant{line: 1}}
	var inherited []*variant
	r.entries(top, func(key string, n *yaml.Node) {
		if key == "Like" {
			r.text(&out.like)(n)
			inherited = r.inherit(out, n.Line)
		}
	})
	var format, kind string
	var cases *yaml.Node
	known := r.variantFields(out.base)
	maps.Copy(known, fields{
		"Version": r.text(&format), "Type": r.text(&kind), "Draft": r.flag(&out.draft), "Like": func(*yaml.Node) {},
		"Cases":        func(n *yaml.Node) { cases = n },
		"ResourceType": func(n *yaml.Node) { r.fields(n, fields{"From": r.text(&out.from), "To": r.text(&out.base.to)}) },
	})
	r.fields(top, known)
	if cases != nil {
		for _, n := range r.items(cases) {
			out.cases = append(out.cases, r.variant(n, out.base))
		}
	} else if len(inherited) > 0 && len(top.Content) > 2*3 {
		r.fail(1, "a rule that is Like one with Cases cannot add to it; write it out")
	} else {
		out.cases = inherited
	}
	switch {
	case format != version && format != rostranVersion:
		r.fail(1, "Version is %q; this program reads %s, and rostran's '%s'", format, version, rostranVersion)
	case out.from == "":
		r.fail(1, "ResourceType needs From, the Terraform type")
	case kind != "" && kind != "Resource":
		r.fail(1, "Type is %q; only Resource rules are read", kind)
	}
	for _, v := range append([]*variant{out.base}, out.cases...) {
		if v.to == "" && v.folds == nil && v.unsupported == "" && (v != out.base || out.cases == nil) {
			r.fail(v.line, "the rule needs a target type (To), Fold or Unsupported")
		}
		v.checkNames(r)
	}
	out.rostran, out.hints = format == rostranVersion, r.hints
	return out, r.err
}

// inherit starts a rule from the built-in one that it is Like, and returns that one's cases.
func (r *reader) inherit(out *rule, line int) []*variant {
	f, ok := builtInFile(out.like)
	if !ok || f.Name == r.file {
		r.fail(line, "there is no other built-in rule for %q to be Like", out.like)
		return nil
	}
	model, err := parse(f)
	if err != nil {
		r.fail(line, "%v", err)
		return nil
	}
	*out.base, out.draft, r.hints = *model.base, model.draft, model.hints
	return model.cases
}

func (r *reader) variant(n *yaml.Node, base *variant) *variant {
	v := *base
	v.line, v.unsupported = n.Line, ""
	known := r.variantFields(&v)
	known["When"] = r.expression(&v.when)
	known["To"] = r.text(&v.to)
	if r.fields(n, known); v.when == nil {
		r.fail(n.Line, "a case needs When")
	}
	if v.to != base.to && slices.Equal(v.folds, base.folds) {
		v.folds = nil
	}
	return &v
}

func (r *reader) variantFields(v *variant) fields {
	return fields{
		"Properties": r.arguments(&v.layout, ""), "Constants": r.constants(&v.constants), "Set": r.expressions(&v.set),
		"Identifier": r.expressions(&v.identifiers), "Let": r.expressions(&v.lets), "Beside": r.expressions(&v.beside), "ForEach": r.expression(&v.forEach),
		"Identity": r.expression(&v.identity), "Unsupported": r.text(&v.unsupported), "After": r.texts(&v.after),
		"Attributes": overlay(r, &v.attributes, r.attribute), "Resources": overlay(r, &v.resources, r.extra),
		"Fold": func(n *yaml.Node) {
			v.folds = nil
			for _, item := range r.items(n) {
				v.folds = append(v.folds, r.fold(item))
			}
		},
		"Checks": func(n *yaml.Node) {
			for _, item := range r.items(n) {
				v.checks = append(slices.Clip(v.checks), r.check(item))
			}
		},
	}
}

func (r *reader) arguments(l *layout, prefix string) func(*yaml.Node) {
	return overlay(r, &l.arguments, func(name string, n *yaml.Node) *argument { return r.argument(n, prefix+name) })
}

func (r *reader) argument(n *yaml.Node, path string) *argument {
	a := &argument{line: n.Line}
	if n.Kind == yaml.ScalarNode && n.Tag != "!!null" {
		r.texts(&a.to)(n)
		return a
	}
	if strings.Count(path, ".") > 32 {
		r.fail(n.Line, "Schema nests too deep")
	}
	var inner layout
	var ignore, unused bool
	hint := func(list *[]string) func(*yaml.Node) {
		return func(n *yaml.Node) {
			var set bool
			if r.flag(&set)(n); set {
				*list = append(slices.Clip(*list), path)
			}
		}
	}
	r.fields(n, fields{
		"To": r.texts(&a.to), "Type": r.text(&a.shape), "Schema": r.arguments(&inner, path+"."), "Set": r.expressions(&inner.set),
		"Constants": r.constants(&inner.constants), "Only": r.texts(&a.only), "Values": r.constants(&a.values),
		"Value": r.expression(&a.value), "Handler": r.handler(&a.handler), "MergeHandler": r.text(&a.mergeHandler),
		"Harmless": r.text(&a.harmless), "Unsupported": r.text(&a.unsupported), "Warning": r.text(&a.warning),
		"Ignore": r.flag(&ignore), "NoWarning": r.flag(&unused), "KeepEmpty": r.flag(&a.keepEmpty),
		"Default": func(n *yaml.Node) { a.fallback = r.constant(n) },
		"Secret":  hint(&r.hints.Secret), "Rewritten": hint(&r.hints.Rewritten), "Asset": hint(&r.hints.Assets),
	})
	if inner.arguments != nil || inner.set != nil || inner.constants != nil {
		a.inner = &inner
	}
	switch {
	case ignore:
		return &argument{line: n.Line, unsupported: "the rule ignores it"}
	case a.shape != "" && a.shape != "List" && a.shape != "Map":
		r.fail(n.Line, "Type is %q; write List or Map", a.shape)
	case a.mergeHandler != "" && a.mergeHandler != "insert_str" && a.mergeHandler != "append_str":
		r.fail(n.Line, "MergeHandler is %q; write insert_str or append_str", a.mergeHandler)
	case a.to != nil && (a.harmless != "" || a.unsupported != ""):
		r.fail(n.Line, "an argument with To is carried, so it is neither Harmless nor Unsupported")
	case a.to == nil && (a.value != nil || a.values != nil):
		r.fail(n.Line, "Value and Values need To")
	}
	return a
}

func (r *reader) handler(into *string) func(*yaml.Node) {
	return func(n *yaml.Node) {
		if r.text(into)(n); handlers[*into] == nil {
			r.fail(n.Line, "there is no handler %q%s; see docs/rules.md", *into, diag.DidYouMean(*into, slices.Collect(maps.Keys(handlers))))
		}
	}
}

func (r *reader) attribute(_ string, n *yaml.Node) *attribute {
	a := &attribute{line: n.Line}
	to := func(n *yaml.Node) {
		r.texts(&a.to)(n)
		a.several = n.Kind == yaml.SequenceNode
	}
	if n.Kind == yaml.ScalarNode && n.Tag != "!!null" {
		to(n)
		return a
	}
	var ignore bool
	unused := func(*yaml.Node) {}
	r.fields(n, fields{
		"To": to, "Handler": r.handler(&a.handler), "Value": r.expression(&a.value), "Detached": r.expression(&a.detached),
		"Ignore": r.flag(&ignore), "Type": unused, "Schema": unused, "Warning": unused, "NoWarning": unused,
	})
	if ignore {
		return &attribute{line: n.Line}
	}
	return a
}

func (r *reader) extra(_ string, n *yaml.Node) *extra {
	x := &extra{line: n.Line}
	r.fields(n, fields{
		"Type": r.text(&x.to), "When": r.expression(&x.when), "ForEach": r.expression(&x.forEach),
		"Set": r.expressions(&x.set), "Constants": r.constants(&x.constants), "After": r.texts(&x.after),
	})
	if x.to == "" {
		r.fail(n.Line, "a further resource needs Type")
	}
	return x
}

func (r *reader) fold(n *yaml.Node) *fold {
	f := &fold{line: n.Line}
	r.fields(n, fields{
		"Type": r.text(&f.hostType), "Into": r.expression(&f.into), "Identity": r.expression(&f.identity),
		"When": r.expression(&f.when), "Set": r.expressions(&f.set), "Constants": r.constants(&f.constants),
	})
	if f.hostType == "" || f.into == nil {
		r.fail(n.Line, "a fold needs Into and Type, the Terraform type of the host")
	}
	return f
}

func (r *reader) check(n *yaml.Node) *check {
	c := &check{}
	says := func(severity diag.Severity) func(*yaml.Node) {
		return func(n *yaml.Node) {
			c.severity = severity
			r.text(&c.text)(n)
		}
	}
	r.fields(n, fields{"When": r.expression(&c.when), "Argument": r.text(&c.argument), "Error": says(diag.Error), "Warning": says(diag.Warning)})
	if c.when == nil || c.text == "" {
		r.fail(n.Line, "a check needs When, and Error or Warning")
	}
	return c
}

// expressions lists all of a layout's expressions, at any depth.
func (l *layout) expressions() []expression {
	all := slices.Collect(maps.Values(l.set))
	for _, a := range l.arguments {
		if all = append(all, a.value); a.inner != nil {
			all = append(all, a.inner.expressions()...)
		}
	}
	return all
}

// allExpressions lists the variant's expressions by line.
func (v *variant) allExpressions() []expression {
	all := append(v.expressions(), v.when, v.forEach, v.identity)
	all = slices.AppendSeq(slices.AppendSeq(all, maps.Values(v.lets)), maps.Values(v.beside))
	all = slices.AppendSeq(all, maps.Values(v.identifiers))
	for _, a := range v.attributes {
		all = append(all, a.value, a.detached)
	}
	for _, x := range v.resources {
		all = append(append(all, x.expressions()...), x.when, x.forEach)
	}
	for _, f := range v.folds {
		all = append(append(all, f.expressions()...), f.into, f.identity, f.when)
	}
	for _, c := range v.checks {
		all = append(all, c.when)
	}
	all = slices.DeleteFunc(all, func(x expression) bool { return x == nil })
	slices.SortFunc(all, func(a, b expression) int { return a.Range().Start.Line - b.Range().Start.Line })
	return all
}

var fixedNames = []string{"self", "block", "value", "each", "live", "properties", "default_tags", value.Account, value.Region, value.Partition, value.DNSSuffix}

// checkNames refuses a name that no expression of the variant can see.
func (v *variant) checkNames(r *reader) {
	if v.to == "" && v.folds == nil { // only cases use it, and each has been laid over it
		return
	}
	names := slices.AppendSeq(slices.Clone(fixedNames), maps.Keys(v.lets))
	for _, x := range v.allExpressions() {
		for _, t := range x.Variables() {
			if name := t.RootName(); !slices.Contains(names, name) {
				r.fail(t.SourceRange().Start.Line, "%q is not a name here%s; arguments are self.NAME, and text needs quotes", name, diag.DidYouMean(name, names))
			}
		}
	}
}
