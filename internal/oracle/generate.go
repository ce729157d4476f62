package oracle

import (
	"crypto/sha256"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/stackferry/stackferry/internal/dag"
	"github.com/stackferry/stackferry/internal/schema"
)

// Draft is a variant before it is recorded. What the provider refuses of it can still be taken back.
type Draft struct {
	Type, Name string
	// Token is the value of local.name. It differs between all variants, which share one emulator.
	Token   string
	subject *Node
	support []string
}

// Generate makes the variants of each subject:
//
//	most      as the seed has it
//	least     only what is required, or marked as needed
//	zero      the most, with each optional number 0
//	false     the most, with each optional flag false
//	repeated  the most, with each block and element of a set given twice
func (s *Seed) Generate() []*Draft {
	body := schema.Open("aws").Type(s.Type).Body
	changes := []struct {
		name   string
		change func(of *schema.Node, children []*Node) []*Node
	}{
		{"most", func(_ *schema.Node, children []*Node) []*Node { return children }},
		{"least", least},
		{"zero", allSetTo(schema.Number, "0")},
		{"false", allSetTo(schema.Bool, "false")},
		{"repeated", repeated},
	}
	var drafts []*Draft
	for _, subject := range s.subjects {
		for _, c := range changes {
			varied := subject.copyWith(nil, func(path []string, children []*Node) []*Node { return c.change(blockAt(body, path), children) })
			name := subject.Name + "/" + c.name
			token := fmt.Sprintf("t%.4x", sha256.Sum256([]byte(s.Type+name)))
			drafts = append(drafts, &Draft{Type: s.Type, Name: name, Token: token, subject: varied, support: s.supportOf(subject)})
		}
	}
	return drafts
}

// blockAt returns the schema of a nested block's arguments, which is empty for one such as lifecycle.
func blockAt(body *schema.Node, path []string) *schema.Node {
	for _, name := range path {
		body = body.Fields[name]
		if body == nil {
			return &schema.Node{}
		}
		if body.Elem != nil {
			body = body.Elem
		}
	}
	return body
}

func least(of *schema.Node, children []*Node) []*Node {
	return slices.DeleteFunc(children, func(n *Node) bool {
		field := of.Fields[n.Name] // nil for depends_on and the like
		return field != nil && !field.Required && !n.Needed
	})
}

// allSetTo gives every optional argument of a kind one value, also those that the seed does not set.
func allSetTo(kind schema.Kind, expression string) func(*schema.Node, []*Node) []*Node {
	return func(of *schema.Node, children []*Node) []*Node {
		for _, name := range slices.Sorted(maps.Keys(of.Fields)) {
			field := of.Fields[name]
			if field.Kind != kind || field.Required || field.ReadOnly {
				continue
			}
			i := slices.IndexFunc(children, func(n *Node) bool { return n.Name == name })
			switch {
			case i < 0:
				children = append(children, &Node{Name: name, Expression: expression, Varied: true})
			case !children[i].Needed && children[i].Expression != expression:
				children[i].vary(expression)
			}
		}
		return children
	}
}

func repeated(of *schema.Node, children []*Node) []*Node {
	for _, n := range children {
		field := of.Fields[n.Name]
		switch {
		case field == nil || field.Kind != schema.Set || field.Single:
		case n.isBlock():
			children = append(children, n)
		default:
			n.vary("concat(" + n.Expression + ", " + n.Expression + ")")
		}
	}
	return children
}

func (n *Node) vary(expression string) {
	n.Original = n.Expression
	n.Expression = expression
	n.Varied = true
}

// supportOf returns the source of all that a subject refers to, at any distance.
func (s *Seed) supportOf(subject *Node) []string {
	var blocks []string
	for _, address := range dag.PostOrder(subject.uses, func(address string) []string { return s.support[address].uses }) {
		if block, ok := s.support[address]; ok {
			blocks = append(blocks, block.text)
		}
	}
	return blocks
}

// Variant returns the draft as it now stands.
func (d *Draft) Variant() Variant {
	subject, _ := d.render()
	support := append([]string{fmt.Sprintf("locals { name = %q }", d.Token)}, d.support...)
	return Variant{Name: d.Name, Subject: subject, Support: strings.Split(strings.Join(support, "\n"), "\n")}
}

// render returns the subject's lines, and beside each the argument that it belongs to, if any.
func (d *Draft) render() (lines []string, arguments []*Node) {
	add := func(text string, argument *Node) {
		for line := range strings.SplitSeq(text, "\n") {
			lines = append(lines, line)
			arguments = append(arguments, argument)
		}
	}
	var addBlock func(header string, block *Node, indent string)
	addBlock = func(header string, block *Node, indent string) {
		add(indent+header+" {", nil)
		for _, n := range block.Children {
			switch {
			case n.Varied && n.Expression == "": // it was added, and taken back
			case n.isBlock():
				addBlock(n.Name, n, indent+"  ")
			default:
				add(indent+"  "+n.Name+" = "+n.Expression, n)
			}
		}
		add(indent+"}", nil)
	}
	addBlock(fmt.Sprintf("resource %q %q", d.Type, d.subject.Name), d.subject, "")
	return lines, arguments
}

// TakeBack undoes what the variant did to the arguments on some lines of the subject,
// counted from 1, and reports whether it had done anything to them.
func (d *Draft) TakeBack(lines ...int) bool {
	_, arguments := d.render()
	return takeBack(arguments, func(line int, _ *Node) bool { return slices.Contains(lines, line) })
}

// TakeBackNamed is TakeBack for the arguments that a message names.
func (d *Draft) TakeBackNamed(message string) bool {
	words := strings.FieldsFunc(message, func(r rune) bool { return r != '_' && (r < 'a' || r > 'z') && (r < '0' || r > '9') })
	_, arguments := d.render()
	return takeBack(arguments, func(_ int, n *Node) bool { return slices.Contains(words, n.Name) })
}

func takeBack(arguments []*Node, chosen func(line int, n *Node) bool) bool {
	changed := false
	for i, n := range arguments {
		if n != nil && n.Varied && n.Expression != n.Original && chosen(i+1, n) {
			n.Expression = n.Original
			changed = true
		}
	}
	return changed
}
