package rule

import (
	"fmt"
	"strings"
	"testing"
)

const header = "Version: 1\nResourceType: {From: p_thing, To: Thing}\n"

var models = map[string]string{
	"p_plain":  "Version: 1\nDraft: true\nResourceType: {From: p_plain, To: Plain}\nProperties: {a: A, key: {To: Key, Secret: true}}\n",
	"p_cases":  "Version: 1\nResourceType: {From: p_cases}\nCases: [{When: self.a, To: A}]\n",
	"p_faulty": "Version: 3\n",
	"f":        header,
}

func findModel(resourceType string) (File, bool) {
	text, ok := models[resourceType]
	return File{Name: resourceType + ".yaml", Data: []byte(text)}, ok
}

func parse(text string) (*Rule, error) {
	return Parse(File{Name: "f.yaml", Data: []byte(text)}, findModel)
}

func mustParse(t *testing.T, text string) *Rule {
	t.Helper()
	r, err := parse(text)
	if err != nil {
		t.Fatal(err)
	}
	return r
}

func expect(t *testing.T, what string, got any, want string) {
	t.Helper()
	if text := fmt.Sprint(got); text != want {
		t.Errorf("%s:\n got %s\nwant %s", what, text, want)
	}
}

// doubling is a list of anchors, each of which is twice the one before.
func doubling(count int) string {
	items := []string{"&a0 [x, x]"}
	for i := 1; i < count; i++ {
		items = append(items, fmt.Sprintf("&a%d [*a%d, *a%[2]d]", i, i-1))
	}
	return "[" + strings.Join(items, ", ") + "]"
}

func TestEveryFaultOfAFile(t *testing.T) {
	for _, c := range []struct{ text, want string }{
		{"", "1: the file is empty; remove it, or see docs/rules.md"},
		{"# nothing\n", "1: the file is empty; remove it, or see docs/rules.md"},
		{"a: b\nc: d: e\n", "2: not valid YAML: mapping values are not allowed in this context"},
		{"a: *b\n", "1: not valid YAML: unknown anchor 'b' referenced"},
		{"\n- a\n", "2: a map is needed here"},
		{"ResourceType: {From: a, To: A}", `1: Version is ""; this program reads 1, and rostran's '2020-06-01'`},
		{"Version: 1.0", `1: Version is "1.0"; this program reads 1, and rostran's '2020-06-01'`},
		{"Version: 1\nResourceType: {To: A}", "1: ResourceType needs From, the Terraform type"},
		{"Version: 1\nResourceType: {From: a}", "1: the rule needs a target type (To), Fold or Unsupported"},
		{"Version: 1\nResourceType: {From: a}\nCases:\n- When: self.a", "4: the rule needs a target type (To), Fold or Unsupported"},
		{header + "Type: Data", `1: Type is "Data"; only Resource rules are read`},
		{header + "Like: p_none", `3: there is no other built-in rule for "p_none" to be Like`},
		{header + "Like: f", `3: there is no other built-in rule for "f" to be Like`},
		{header + "Like: p_faulty", `3: p_faulty.yaml:1: Version is "3"; this program reads 1, and rostran's '2020-06-01'`},
		{header + "Like: p_cases\nDraft: true", "1: a rule that is Like one with Cases cannot add to it; write it out"},
	} {
		_, err := parse(c.text)
		expect(t, c.text, err, "f.yaml:"+c.want)
	}
}

func TestEveryFaultOfAKey(t *testing.T) {
	const tooMany = "3: aliases expand to over 200000 values; write the rule out, or split it"
	for _, c := range []struct{ text, want string }{
		{"Propertis:\n  a: A", `3: "Propertis" is not a key here (did you mean "Properties"?); see docs/rules.md`},
		{"When: self.a", `3: "When" is not a key here; see docs/rules.md`},
		{"Version: 1", `3: "Version" is given twice; remove one`},
		{"Properties: [a]", "3: a map is needed here"},
		{"Properties: {<<: [{a: A}]}", "3: a map is needed here"},
		{"Unsupported: [a]", "3: text is needed here; quote it if it starts with [ or {"},
		{"After: [a, '']", "3: text is needed here; quote it if it starts with [ or {"},
		{"Checked: memory", "3: a rule is checked against requests or source"},
		{"Checked: {Against: requests, Differences: [{Sent: [A]}]}", "3: a difference needs a Reason: why the cloud resource is the same"},
		{"Draft: perhaps", "3: true or false is needed here"},
		{"Constants: {A: &a [*a]}", "3: the value nests too deep, or holds itself"},
		{"Constants: {A: " + doubling(20) + "}", tooMany},
		{"Properties: &p {<<: *p}", tooMany},
		{"Properties: &p {a: {Schema: *p}}", "3: Schema nests too deep"},
		{"Properties: {a: {Type: Set}}", `3: Type is "Set"; write List or Map`},
		{"Properties: {a: {MergeHandler: x}}", `3: MergeHandler is "x"; write insert_str or append_str`},
		{"Properties: {a: {To: A, Harmless: x}}", "3: an argument with To is carried, so it is neither Harmless nor Unsupported"},
		{"Properties: {a: {To: A, Unsupported: x}}", "3: an argument with To is carried, so it is neither Harmless nor Unsupported"},
		{"Properties: {a: {Value: value}}", "3: Value and Values need To"},
		{"Properties: {a: {Values: {x: y}}}", "3: Value and Values need To"},
		{"Attributes: {a: {Handler: to_it}}", `3: there is no handler "to_it" (did you mean "to_int"?); see docs/rules.md`},
		{"Resources:\n  A: {When: self.a}", "4: a further resource needs Type"},
		{"Fold:\n- Type: p_host", "4: a fold needs Into and Type, the Terraform type of the host"},
		{"Fold: {Into: self.a}", "3: a fold needs Into and Type, the Terraform type of the host"},
		{"Checks: [{When: self.a}]", "3: a check needs When, and Error, Warning or Info"},
		{"Checks: [{Error: x}]", "3: a check needs When, and Error, Warning or Info"},
		{"Checks: [{When: self.a, Info: x, Code: other}]", `3: Code is "other"; write differs, or leave it out`},
		{"Checks: [{When: self.a, Error: x, Code: differs}]", "3: Code: differs goes with Warning or Info"},
		{`Constants: {A: !!bool ""}`, "3: true or false is needed here"},
		{"Properties: {a: {Type: Map, Schema: {b: B}, Default: []}}", "3: with Type: Map, Default must be a list of one block, such as [{}]"},
		{"Properties: {a: {To: []}}", "3: To is an empty list; give it a name, or remove it"},
		{"Attributes: {a: {To: []}}", "3: To is an empty list; give it a name, or remove it"},
		{"Attributes: {a: {To: A, WarningWhen: 'true'}}", "3: WarningWhen needs Warning"},
		{"Properties: {a: {OnDelete: x, Harmless: y}}", "3: an argument with OnDelete changes what deletion does, so it is not Harmless"},
		{"Properties: {a: {To: A, Unless: block.b}}", "3: Unless needs Type: List"},
		{"Properties: {a: {To: A, When: each.value}}", "3: an argument's When or Unless cannot use each; use Value, and give null"},
		{"Properties: {a: {To: A, When: b}}", `3: "b" is not a name here; arguments are self.NAME, and text needs quotes`},
		{"Properties: {a: {Respelled: self.b}}", `3: Respelled can use only value, and not "self"`},
		{"Properties: {a: {Respelled: first(value)}}", "3: Respelled can call only Terraform's functions, and not first()"},
		{"Cases: [{When: self.a, Adopts: x, Unsupported: y}]", "3: a case has Adopts or Unsupported, and not both"},
		{"Cases: [{To: A}]", "3: a case needs When"},
		{"ForEach: '" + strings.Repeat("[", 300) + "'", "3: the expression nests too deep"},
		{
			"ForEach: self.a +",
			"3: the expression does not parse: Invalid expression. Expected the start of an expression, but found an invalid expression token.",
		},
		{"ForEach: pars(self.a)", `3: there is no function "pars" (did you mean "pairs"?)`},
		{"ForEach: given(1, 2)", "3: given() cannot take 2 arguments; see docs/rules.md"},
		{"ForEach: peer(self.a, self.b)", "3: the second argument of peer() must be plain text"},
		{"Let: {size: '1'}\nSet: {A: sise}", `4: "sise" is not a name here (did you mean "size"?); arguments are self.NAME, and text needs quotes`},
		{"Cases:\n- When: 'true'\n  Identity: nowhere", `5: "nowhere" is not a name here; arguments are self.NAME, and text needs quotes`},
	} {
		_, err := parse(header + c.text)
		expect(t, c.text, err, "f.yaml:"+c.want)
	}
}

func TestConstantsKeepTheirYAMLType(t *testing.T) {
	for text, want := range map[string]string{
		"~":             "null",
		"True":          "true",
		"no":            `"no"`,
		"1.50":          "1.5",
		"'7'":           `"7"`,
		"0x10":          `"0x10"`,
		"1e99":          `"1e99"`,
		"2012-10-17":    `"2012-10-17"`,
		"{b: [], a: 1}": `{"a" = 1, "b" = []}`,
	} {
		expect(t, text, mustParse(t, header+"Constants: {A: "+text+"}").Base.Constants["A"], want)
	}
}

func TestMergeKeysApplyWhereTheyStand(t *testing.T) {
	r := mustParse(t, header+"Constants:\n  A: &shared {x: 1, y: 1}\n  B: {x: 2, <<: *shared, y: 2}\n---\n[ignored")
	expect(t, "B", r.Base.Constants["B"], `{"x" = 1, "y" = 2}`)
}

func TestHintsComeFromEveryDepthAndCase(t *testing.T) {
	r := mustParse(t, header+`
Properties:
  login: {To: Login, Type: Map, Schema: {word: {To: Word, Secret: true}, user: {To: User, Secret: false}}}
  name: {To: Name, Rewritten: yes}
Set: {Zone: 'peer(peer(self.a, "net"), "zone")'}
Cases:
  - When: peer(self.a, "zone") == ""
    Properties: {code: {To: Code, Asset: true}}
`)
	expect(t, "hints", []any{r.Hints.Secret, r.Hints.Rewritten, r.Hints.Assets, r.Hints.Peers}, "[[login.word] [name] [code] [zone net]]")
}

func TestHintsOfWhatIsReadBack(t *testing.T) {
	h := mustParse(t, header+`
Properties:
  disk: {To: Disk, Type: Map, Schema: {iops: {To: Iops, ZeroIsUnset: true}, kind: {To: Kind, Respelled: lower(value)}}}
Attributes: {id: Id, ip: {To: Ip, Warning: mind}, name: {Warning: mind}}
`).Hints
	expect(t, "hints", []any{h.ZeroIsUnset, h.Respelled["disk.kind"] != nil, h.Readable, h.Warned}, "[[disk.iops] true [id ip] [ip name]]")
}

func TestLikeStartsFromAnotherRule(t *testing.T) {
	r := mustParse(t, "Properties: {b: B}\nVersion: 1\nResourceType: {From: p_alias}\nLike: p_plain\nDraft:\n")
	expect(t, "the rule", []any{r.From, r.Like, r.TargetType(), r.Draft, r.Hints.Secret}, "[p_alias p_plain Plain true [key]]")
	expect(t, "the entries", []any{r.Base.Entry("a").To, r.Base.Entry("b").To, r.Base.Entry("c").To}, "[[A] [B] []]")

	r = mustParse(t, "Version: 1\nResourceType: {From: p_alias}\nLike: p_cases\n")
	expect(t, "the type of the inherited case", r.TargetType(), "A")
}

func TestCasesLieOverTheRuleAndLeaveItAlone(t *testing.T) {
	r := mustParse(t, `
Cases:
  - {When: self.x, Properties: {a: Other}, Checks: {When: self.y, Error: own}}
  - {When: self.y, To: Whole}
  - {When: self.z, Unsupported: never}
Version: 1
ResourceType: {From: p_thing}
Unsupported: only in some cases
Properties: {a: A, b: B}
Fold: {Into: self.host, Type: p_host}
Checks: [{When: self.x, Warning: shared}]
`)
	var got []string
	for _, v := range r.all() {
		got = append(got, fmt.Sprint(v.Converts(), v.Entry("a").To, v.Entry("b").To, len(v.Folds), len(v.Checks)))
	}
	expect(t, "variants", strings.Join(got, "; "), "false [A] [B] 1 1; true [Other] [B] 1 2; true [A] [B] 0 1; false [A] [B] 1 1")
	expect(t, "variants that convert", len(r.Variants()), "2")
}

func TestRostransKeysAreAccepted(t *testing.T) {
	r := mustParse(t, `
Version: '2020-06-01'
Type: Resource
ResourceType: {From: p_thing, To: Thing}
Properties:
  a: {To: A, Ignore: true, NoWarning: true}
Attributes:
  id: {To: Id, Type: List, Schema: {x: y}, Warning: w, NoWarning: true}
  gone: {To: Gone, Ignore: true}
`)
	ignored := r.Base.Entry("a")
	attributes := r.Base.Attributes
	got := []any{r.Rostran, ignored.To, ignored.Unsupported, attributes["id"].To, attributes["gone"].To}
	expect(t, "the rule", got, "[true [] the rule ignores it [Id] []]")
}
