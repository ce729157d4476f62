package yamldoc

import (
	"errors"
	"fmt"
	"strings"
	"testing"

	"github.com/stackferry/stackferry/internal/model/value"
)

func parsed(t *testing.T, text string) Node {
	t.Helper()
	top, err := Parse([]byte(text), Options{})
	if err != nil {
		t.Fatal(err)
	}
	return top
}

func TestParse(t *testing.T) {
	const aliases = "- &a [x, x]\n- [*a, *a]\n" // 11 nodes, 4 deep
	for _, c := range []struct {
		name, text string
		options    Options
		// want is nil if the text is accepted.
		want *Error
	}{
		{"empty", "# nothing\n", Options{}, &Error{Fault: Empty}},
		{"syntax", "a: 1\nb: c: d", Options{}, &Error{Line: 2, Cause: "mapping values are not allowed in this context"}},
		{"no anchor", "*a", Options{}, &Error{Fault: UnknownAnchor, Cause: "unknown anchor 'a' referenced"}},

		{"one document", "a\n---\n", Options{}, &Error{Fault: SecondDocument, Line: 2}},
		{"first document", "a\n---\nb", Options{Documents: FirstDocument}, nil},
		{"then null", "a\n---\n~", Options{Documents: UpToNullDocument}, nil},
		{"then more", "a\n---\nb", Options{Documents: UpToNullDocument}, &Error{Fault: SecondDocument, Line: 2}},
		{"one filled", "---\n---\na\n---\n", Options{Documents: OneFilledDocument}, nil},
		{"two filled", "a\n---\n---\n~", Options{Documents: OneFilledDocument}, &Error{Fault: SecondDocument, Line: 3}},
		{"none filled", "---\n", Options{Documents: OneFilledDocument}, &Error{Fault: Empty}},

		{"at the bounds", aliases, Options{Bounds: Bounds{Depth: 4, Values: 11, Bytes: 17}}, nil},
		{"depth", aliases, Options{Bounds: Bounds{Depth: 3}}, &Error{Fault: TooDeep, Line: 1}},
		{"values", aliases, Options{Bounds: Bounds{Values: 10}}, &Error{Fault: TooLarge, Line: 1}},
		{"bytes", aliases, Options{Bounds: Bounds{Bytes: 16}}, &Error{Fault: TooLarge, Line: 1}},
		{"keys are not values", "{a: 1, b: 2}", Options{Bounds: Bounds{Values: 3}}, nil},
		{"loop", "&a [*a]", Options{Bounds: Bounds{Depth: 9}}, &Error{Fault: TooDeep, Line: 1}},
		{"validated loop", "&a [*a]", Options{Validate: true}, &Error{Cause: "anchor 'a' value contains itself"}},
	} {
		_, err := Parse([]byte(c.text), c.options)
		got, _ := errors.AsType[*Error](err)
		if (err == nil) != (c.want == nil) || err != nil && *got != *c.want {
			t.Errorf("%s: got %#v, want %#v", c.name, err, c.want)
		}
	}
}

func describe(n Node) string {
	text, isText := n.DecodedText()
	truth, isBool := n.Bool()
	return fmt.Sprintf("%s %q decoded=%q,%t bool=%t,%t plain=%t", n.Tag(), n.Text(), text, isText, truth, isBool, n.IsPlain())
}

func TestScalars(t *testing.T) {
	for text, want := range map[string]string{
		"1.10":          `!!float "1.10" decoded="1.10",true bool=false,false plain=true`,
		"~":             `!!null "~" decoded="",true bool=false,true plain=true`,
		"yes":           `!!str "yes" decoded="yes",true bool=true,true plain=true`,
		"'true'":        `!!str "true" decoded="true",true bool=false,false plain=false`,
		"!!binary aGk=": `!!binary "aGk=" decoded="hi",true bool=false,false plain=false`,
		"[a]":           `!!seq "" decoded="",false bool=false,false plain=false`,
	} {
		if got := describe(parsed(t, text)); got != want {
			t.Errorf("%s: got %s, want %s", text, got, want)
		}
	}
	if zero := (Node{}); !zero.IsNull() || zero.Line() != 0 || zero.UseLine() != 0 {
		t.Errorf("the zero node is %s", describe(zero))
	}
}

func TestItemsKnowTheirLines(t *testing.T) {
	for _, c := range []struct {
		text    string
		options Options
		want    string
	}{
		{"- &a x\n- *a\n", Options{}, "!!str x 1 1;!!str x 1 2;"},
		{"x", Options{}, "!!str x 1 1;"},
		{"[1e3,\n\t\"\\ud83d\\ude00\", null,\n{}]", Options{JSON: true}, "!!float 1e3 1 1;!!str 😀 2 2;!!null  2 2;!!map  3 3;"},
	} {
		top, err := Parse([]byte(c.text), c.options)
		got := ""
		for _, item := range top.Items() {
			got += fmt.Sprintf("%s %s %d %d;", item.Tag(), item.Text(), item.Line(), item.UseLine())
		}
		if err != nil || got != c.want {
			t.Errorf("%q: got %q, %v; want %q", c.text, got, err, c.want)
		}
	}
}

func TestEntries(t *testing.T) {
	const merged = "b: 1\n<<: {b: 2, a: 3}\n"
	for _, c := range []struct {
		text  string
		merge Merge
		want  []string
	}{
		{"~", NoMerge, nil},
		{"[a]", NoMerge, []string{"1: a map is needed here"}},
		{merged, NoMerge, []string{"1: b=1", "2: << is not supported; write the keys out"}},
		{merged, MergeDefaults, []string{"2: a=3", "1: b=1"}},
		{"<<: [{a: 1}, {a: 2}]", MergeDefaults, []string{"1: a=1"}},
		{"~: 1", NoMerge, []string{"1: a key must be text; put it in quotes"}},
		{"~: 1", MergeDefaults, nil},
		{"a: 1\na: 2\nb: 3", NoMerge, []string{"1: a=1", `2: the key "a" is on line 1 too; remove or rename one`, "3: b=3"}},
	} {
		var got []string
		for entry, fault := range parsed(t, c.text).Entries(c.merge) {
			if fault != nil {
				got = append(got, fmt.Sprintf("%d: %s", fault.Line, fault.Reason()))
			} else {
				got = append(got, fmt.Sprintf("%d: %s=%s", entry.Line, entry.Key, entry.Value.Text()))
			}
		}
		if strings.Join(got, "|") != strings.Join(c.want, "|") {
			t.Errorf("%q with merge %d: got %q, want %q", c.text, c.merge, got, c.want)
		}
	}
}

func upperCase(n Node) (*value.Value, error) {
	if n.Text() == "bad" {
		return nil, errors.New("a bad scalar")
	}
	return value.Str(strings.ToUpper(n.Text())), nil
}

func TestConvert(t *testing.T) {
	typed := Converter{TypedKeys: true, ShareAliases: true}
	wrapping := Converter{Wrap: func(n Node, v *value.Value) *value.Value {
		if n.WrittenTag() == "" {
			return v
		}
		return value.Pair(n.WrittenTag(), v)
	}}
	for _, c := range []struct {
		text      string
		converter Converter
		want      string
	}{
		{"{a: [x, &y y, *y]}", Converter{}, `{"a" = ["X", "Y", "Y"]}`},
		{"[bad]", Converter{}, "a bad scalar"},
		{"[[x]]", Converter{MaxDepth: 3}, `[["X"]]`},
		{"[[x]]", Converter{MaxDepth: 2}, "yaml: line 1: the value nests too deep, or holds itself"},
		{"!f [x]", wrapping, `{"!f" = ["X"]}`},
		{"[x]", Converter{Check: func(Node) error { return errors.New("refused") }}, "refused"},
		{"{<<: [{a: x, b: x}, {b: y}], a: z}", typed, `{"A" = "Z", "B" = "X"}`},
		{"{a: x, A: y}", typed, `yaml: line 1: the key "A" is on line 1 too; remove or rename one`},
		{"{[a]: x}", typed, "yaml: line 1: a key must be text; put it in quotes"},
		{"{<<: x}", typed, "yaml: line 1: << takes a mapping or a list of mappings"},
		{"&a\n- *a", typed, "yaml: line 2: the alias *a stands inside its own anchor; write the value out"},
	} {
		c.converter.Scalar = upperCase
		converted, err := c.converter.Convert(parsed(t, c.text))
		got := converted.String()
		if err != nil {
			got = err.Error()
		}
		if got != c.want {
			t.Errorf("%q: got %s, want %s", c.text, got, c.want)
		}
	}
}

func TestAliasesShareOneValue(t *testing.T) {
	converted, err := Converter{Scalar: upperCase, ShareAliases: true}.Convert(parsed(t, "[&a [x], *a]"))
	if err != nil || converted.Items[0] != converted.Items[1] {
		t.Errorf("got %v, %v", converted, err)
	}
}

func TestReportGoesOnPastFaults(t *testing.T) {
	faults := 0
	converter := Converter{Scalar: upperCase, Report: func(error) { faults++ }}
	converted, err := converter.Convert(parsed(t, "{a: bad, a: x, b: y}"))
	if err != nil || faults != 2 || converted.Get("a") != value.Nil || converted.TextAt("b") != "Y" {
		t.Errorf("got %v, %v, and %d faults", converted, err, faults)
	}
}
