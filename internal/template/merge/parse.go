// Package merge reads hand-written templates, and merges and scales them as
// TripleO's merge.py did. Documents are trees of values, in any dialect.
package merge

import (
	"errors"
	"fmt"
	"regexp"
	"strings"

	"github.com/stackferry/stackferry/internal/limits"
	"github.com/stackferry/stackferry/internal/model/value"
	"github.com/stackferry/stackferry/internal/textfile"
	"github.com/stackferry/stackferry/internal/yamldoc"
)

// shortTag matches the short form of a function, such as !Ref or !GetAtt.
var shortTag = regexp.MustCompile(`^![A-Z][A-Za-z0-9]*$`)

// Parse reads one document of JSON or YAML 1.1. Short tags become their long
// forms, a date stays text, and a repeated key is an error. Errors start with name.
func Parse(data []byte, name string, l limits.Limits) (*value.Value, error) {
	doc, _, err := ParseWithNodes(data, name, l)
	return doc, err
}

// ParseWithNodes is Parse, and also returns the document's top node, which knows the lines.
func ParseWithNodes(data []byte, name string, l limits.Limits) (doc *value.Value, top yamldoc.Node, err error) {
	defer limits.Recover(&err)
	if len(data) > l.FileBytes {
		return nil, top, limits.Exceeded(limits.FileBytes, l.FileBytes, name)
	}
	data = textfile.Clean(data)
	if err := textfile.Check(data); err != nil {
		return nil, top, fmt.Errorf("%s: %w", name, err)
	}
	r := documentReader{name: name, budget: budget{limits: l}}
	top, err = yamldoc.Parse(data, yamldoc.Options{Documents: yamldoc.OneFilledDocument, JSON: true})
	if fault, ok := errors.AsType[*yamldoc.Error](err); ok && fault.Fault == yamldoc.Empty {
		return value.Nil, top, nil
	}
	if err != nil {
		return nil, top, r.reword(err)
	}
	converted, err := r.converter().Convert(top)
	if err != nil {
		return nil, top, r.reword(err)
	}
	r.budget.charge(converted, 0, name)
	return converted, top, nil
}

// documentReader gives the nodes of one file the meaning that they have in a template.
type documentReader struct {
	name   string
	budget budget
}

// converter shares the values of aliases. What they expand to is charged for afterwards.
func (r *documentReader) converter() yamldoc.Converter {
	return yamldoc.Converter{
		Scalar:       r.scalar,
		Check:        r.checkCollectionTag,
		Wrap:         longForm,
		TypedKeys:    true,
		Inherit:      func(key string) { r.budget.spend(len(key), r.name) },
		ShareAliases: true,
		MaxDepth:     r.budget.limits.Nesting + 1, // the limit does not count the top node
	}
}

// reword starts a fault of the document with the file's name and line. Other errors have them already.
func (r *documentReader) reword(err error) error {
	fault, ok := errors.AsType[*yamldoc.Error](err)
	switch {
	case !ok:
		return err
	case fault.Fault == yamldoc.TooDeep:
		return limits.Exceeded(limits.Nesting, r.budget.limits.Nesting, "the nesting of "+r.name)
	case fault.Line == 0:
		return fmt.Errorf("%s: %s", r.name, fault.Reason())
	}
	return fmt.Errorf("%s:%d: %s", r.name, fault.Line, fault.Reason())
}

func (r *documentReader) at(n yamldoc.Node, err error) error {
	return fmt.Errorf("%s:%d: %w", r.name, n.Line(), err)
}

func isShortTag(tag string) bool { return tag != "" && shortTag.MatchString(tag) }

// checkCollectionTag refuses a list or a mapping whose tag is neither a function nor that of its own kind.
func (r *documentReader) checkCollectionTag(n yamldoc.Node) error {
	tag := n.WrittenTag()
	if tag == "" || n.Kind() == yamldoc.Scalar {
		return nil
	}
	standard := yamldoc.ListTag
	if n.Kind() == yamldoc.Mapping {
		standard = yamldoc.MappingTag
	}
	if tag == standard || isShortTag(tag) {
		return nil
	}
	return r.at(n, unknownTag(tag))
}

// scalar takes quoted text, and the argument of a function, as text: !Ref 1 names "1".
func (r *documentReader) scalar(n yamldoc.Node) (*value.Value, error) {
	tag := n.WrittenTag()
	quoted := tag == "" && !n.IsPlain()
	if quoted || isShortTag(tag) {
		return value.Str(n.Text()), nil
	}
	scalar, err := readScalar(n.Text(), tag)
	if err != nil {
		return nil, r.at(n, err)
	}
	return scalar, nil
}

// longForm writes a function's short form out: !GetAtt A.B is {Fn::GetAtt: [A, B]}.
func longForm(n yamldoc.Node, argument *value.Value) *value.Value {
	tag := n.WrittenTag()
	if !isShortTag(tag) {
		return argument
	}
	function := strings.TrimPrefix(tag, "!")
	if function == "Ref" || function == "Condition" {
		return value.Pair(function, argument)
	}
	if function == "GetAtt" && strings.Contains(argument.Text, ".") {
		argument = value.Strings(strings.SplitN(argument.Text, ".", 2))
	}
	return value.Pair("Fn::"+function, argument)
}
