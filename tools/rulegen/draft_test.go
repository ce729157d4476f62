package main

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/stackferry/stackferry/internal/schema"
)

type (
	node   = schema.Node
	fields = map[string]*node
)

type smallCatalog types

func (c smallCatalog) Type(name string) *schema.Type { return c[name] }
func (c smallCatalog) Names() []string               { return sortedKeys(c) }

func str() *node             { return &node{Kind: schema.String} }
func obj(f fields) *node     { return &node{Kind: schema.Object, Fields: f} }
func list(elem *node) *node  { return &node{Kind: schema.List, Elem: elem} }
func enum(v ...string) *node { return &node{Kind: schema.String, Enum: v} }

func smallTarget(provider, service types) *target {
	return &target{
		name: "cloudformation", providerName: "aws", namespace: "AWS::", anyIsJSON: true, id: cloudFormationID,
		provider: smallCatalog(provider), service: smallCatalog(service),
	}
}

func sameText(t *testing.T, got, want string) {
	t.Helper()
	if got != want {
		t.Errorf("got:\n%s\nwant:\n%s", got, want)
	}
}

func TestDraftText(t *testing.T) {
	from := obj(fields{
		"id":          {Kind: schema.String, Computed: true},
		"arn":         {Kind: schema.String, Computed: true, ReadOnly: true},
		"name":        str(),
		"enable_ipv6": {Kind: schema.Bool, Default: new("false")},
		"mode":        {Kind: schema.String, Default: new("off")},
		"size":        {Kind: schema.Number, Default: new("1")},
		"password":    {Kind: schema.String, Sensitive: true},
		"note":        {Kind: schema.String, Sensitive: true},
		"policy":      str(),
		"tags":        {Kind: schema.Map, Elem: str()},
		"tags_all":    {Kind: schema.Map, Elem: str()},
		"region":      str(),
		"timeouts":    obj(fields{"create": str()}),
		"logging":     list(obj(fields{"bucket": str(), "extra": str()})),
		"rule":        list(obj(fields{"port": {Kind: schema.Number}})),
		"stray":       str(),
	})
	to := &schema.Type{
		Identifier: []string{"WidgetId"}, Ref: []string{"WidgetId"},
		Attributes: fields{"WidgetId": str(), "WidgetArn": str()},
		Body: obj(fields{
			"WidgetName": str(), "Mode": str(), "Password": str(), "Note": str(), "Region": str(),
			"Ipv6Enabled":          {Kind: schema.Bool, Default: new("true")},
			"Size":                 {Kind: schema.Number, Default: new("1")},
			"PolicyDocument":       {Kind: schema.Any},
			"Tags":                 list(obj(fields{"Key": str(), "Value": str()})),
			"LoggingConfiguration": obj(fields{"Bucket": str()}),
			"Rules":                list(obj(fields{"Port": {Kind: schema.Number}})),
		}),
	}
	p, err := smallTarget(types{"aws_widget": {Body: from}}, types{"AWS::Shop::Widget": to}).pair("aws_widget", "AWS::Shop::Widget")
	if err != nil {
		t.Fatal(err)
	}
	sameText(t, p.render(p.properties()), `Version: 1
Draft: true
ResourceType: {From: aws_widget, To: AWS::Shop::Widget}
Properties:
  enable_ipv6: {To: Ipv6Enabled, Default: false}
  logging:
    To: LoggingConfiguration
    Type: Map
    Schema:
      bucket: Bucket
  mode: {To: Mode, Default: "off"}
  name: WidgetName
  note: Note
  password: {To: Password, Secret: true}
  policy: {To: PolicyDocument, Handler: json_load}
  rule:
    To: Rules
    Type: List
    Schema:
      port: Port
  size: Size
  tags: {To: Tags, Handler: tags_dict_to_list}
Attributes:
  arn: WidgetArn
  id: {Value: ref()}
# Unmapped: logging.extra, stray
`)
}

func TestWhatIsMatched(t *testing.T) {
	old := &node{Kind: schema.String, Deprecated: true}
	for name, c := range map[string]struct {
		from, to fields
		want     string
	}{
		"enums differ":      {fields{"a": enum("Enabled")}, fields{"A": enum("Enable")}, ""},
		"one enum is newer": {fields{"a": enum("x", "y")}, fields{"A": enum("x")}, "a"},
		"list and text":     {fields{"a": list(str())}, fields{"A": str()}, ""},
		"words and boolean": {fields{"a": enum("on", "off")}, fields{"A": {Kind: schema.Bool}}, ""},
		"boolean and words": {fields{"a": {Kind: schema.Bool}}, fields{"A": str()}, ""},
		"number and words":  {fields{"a": {Kind: schema.Number}}, fields{"A": enum("Week")}, ""},
		"map and list":      {fields{"a": {Kind: schema.Map, Elem: str()}}, fields{"A": list(str())}, ""},
		"list and singular": {fields{"ids": list(str())}, fields{"Id": {Kind: schema.Any}}, ""},
		"user data":         {fields{"user_data": str()}, fields{"UserData": str()}, ""},
		"outdated property": {fields{"a": str()}, fields{"A": old}, ""},
		"refused default":   {fields{"a": {Kind: schema.String, Default: new("z")}}, fields{"A": enum("x")}, ""},
		"exact name wins":   {fields{"name": str(), "widget_name": str()}, fields{"WidgetName": str()}, "widget_name"},
		"a tie":             {fields{"widget_a": str(), "a_widget": str()}, fields{"A": str()}, ""},
		"old spelling":      {fields{"name": old, "widget_name": str()}, fields{"WidgetName": str()}, "name widget_name"},
		"old spelling and a default": {
			fields{"name": old, "widget_name": {Kind: schema.String, Default: new("w")}}, fields{"WidgetName": str()}, "widget_name"},
		"block lacks what is required": {
			fields{"a": obj(fields{"b": str()})}, fields{"A": obj(fields{"B": str(), "C": {Kind: schema.String, Required: true}})}, ""},
	} {
		t.Run(name, func(t *testing.T) {
			b := smallTarget(nil, nil).block(c.from, c.to, []string{"widget"}, nil)
			sameText(t, strings.Join(sortedKeys(b.mapped), " "), c.want)
		})
	}
}

func TestIDIsLeftOutWhereItMayBeComposite(t *testing.T) {
	to := &schema.Type{
		Body: obj(nil), Identifier: []string{"WidgetId"}, Ref: []string{"WidgetId"}, Attributes: fields{"WidgetId": str()},
	}
	for hint, want := range map[string]string{"vpc_id": plainReference, "shop_id": "", "widget_id": ""} {
		from := &schema.Type{Body: obj(fields{"id": str(), hint: {Kind: schema.String, Required: true}})}
		if got := cloudFormationID(pairing{toName: "AWS::Shop::Widget", from: from, to: to}); got != want {
			t.Errorf("beside %s, id is %q, want %q", hint, got, want)
		}
	}
}

func shop() *target {
	from := &schema.Type{Body: obj(fields{"name": str()})}
	to := &schema.Type{Body: obj(fields{"Name": str()})}
	return smallTarget(
		types{"aws_shop_a": from, "aws_shop_b": from, "aws_shop_c": from, "aws_shop_d": from, "aws_shop_e": from, "data.aws_shop_a": from},
		types{
			"AWS::Shop::A": to, "AWS::Shop::B": to,
			"AWS::Shop::C": {Body: obj(fields{"Name": str(), "Key": {Kind: schema.String, Required: true}})},
			"AWS::Shop::D": {},
			"AWS::Shop::E": {Body: to.Body, Deprecated: true},
		})
}

func TestPairsByNameNeedEvidenceAndKeepCorrections(t *testing.T) {
	pairs := map[string]string{"aws_shop_b": unpaired}
	shop().addPairsByName(pairs)
	if len(pairs) != 2 || pairs["aws_shop_a"] != "AWS::Shop::A" || pairs["aws_shop_b"] != unpaired {
		t.Errorf("pairs = %v", pairs)
	}
}

func writeFile(t *testing.T, dir, name, text string) string {
	t.Helper()
	file := filepath.Join(dir, name)
	if err := os.MkdirAll(filepath.Dir(file), 0o755); err != nil {
		t.Fatal(err)
	}
	if err := os.WriteFile(file, []byte(text), 0o644); err != nil {
		t.Fatal(err)
	}
	return file
}

func TestReviewedRuleIsUntouchedAndReplacesItsDraft(t *testing.T) {
	dir := t.TempDir()
	reviewed := writeFile(t, dir, "aws_shop_b.yaml", "reviewed\n")
	writeFile(t, dir, "drafts/aws_shop_b.yaml", "superseded\n")
	writeFile(t, dir, "drafts/aws_gone.yaml", "stale\n")
	pairs := map[string]string{}
	for _, letter := range []string{"A", "B", "C", "D", "E"} {
		pairs["aws_shop_"+strings.ToLower(letter)] = "AWS::Shop::" + letter
	}
	n, err := shop().writeDrafts(dir, pairs)
	if want := (tally{drafts: 1, reviewed: 1, refused: 3, arguments: 1, mapped: 1}); err != nil || n != want {
		t.Fatalf("got %+v, %v; want %+v", n, err, want)
	}
	if text, err := os.ReadFile(reviewed); err != nil || string(text) != "reviewed\n" {
		t.Errorf("the reviewed rule is now %q, %v", text, err)
	}
	drafts, err := filepath.Glob(filepath.Join(dir, "drafts", "*"))
	if err != nil || !slices.Equal(drafts, []string{filepath.Join(dir, "drafts", "aws_shop_a.yaml")}) {
		t.Errorf("drafts = %v, %v", drafts, err)
	}
}
