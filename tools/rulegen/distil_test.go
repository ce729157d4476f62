package main

import (
	"strings"
	"testing"

	"github.com/stackferry/stackferry/internal/schema"
)

// shown prints all types, so these tests cover show too.
func shown(t *testing.T, all types, err error) string {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
	var out strings.Builder
	for _, name := range sortedKeys(all) {
		printer{out: &out, depth: 3}.whole(name, all[name])
	}
	return out.String()
}

func TestReadProvider(t *testing.T) {
	all, err := readProvider(writeFile(t, t.TempDir(), "p.json", `{"provider_schemas": {"p": {
		"data_source_schemas": {"p_a": {"block": {"attributes": {"ids": {"type": ["set", "string"], "computed": true}}}}},
		"resource_schemas": {"p_a": {"block": {
			"attributes": {
				"mode": {"type": "string", "optional": true, "default": "x", "allowed_values": ["x", "y"], "force_new": true},
				"period": {"type": "number", "optional": true, "integer": true, "min": 1, "default": 1, "diff_suppress": true},
				"gone": {"type": "bool", "optional": true, "removed": "Use mode."}},
			"block_types": {"log": {"nesting_mode": "list", "min_items": 1, "max_items": 1,
				"block": {"attributes": {"key": {"type": "string", "required": true, "sensitive": true}}}}}}}}}}}`))
	sameText(t, shown(t, all, err), `data.p_a
 attrs: ids:set[str]
p_a
 gone bool old
 log [{}]! one
  key str! sens
 mode str new =x (x|y)
 period int 1..
`)
}

func TestDefaultsAreAddedToAProvidersSchema(t *testing.T) {
	dir := t.TempDir()
	file := writeFile(t, dir, "p.json", `{"provider_schemas": {"p": {"resource_schemas": {"p_a": {"block": {"attributes": {
		"days": {"type": "number", "optional": true}, "door": {"type": ["list", ["object", {"open": "bool"}]], "optional": true}}}}}}}}`)
	all, err := readWithDefaults("p", file, writeFile(t, dir, "d.json", `{"p_a": {"days": 30, "door.open": false}}`))
	sameText(t, shown(t, all, err), "p_a\n days num =30\n door [{}]\n  open bool =false\n")

	for _, stale := range []string{`{"p_b": {}}`, `{"p_a": {"gone": 1}}`} {
		if _, err := readWithDefaults("p", file, writeFile(t, dir, "d.json", stale)); err == nil {
			t.Errorf("%s is accepted", stale)
		}
	}
}

func TestReadROS(t *testing.T) {
	all, err := readROS(writeFile(t, t.TempDir(), "r.json", `{"format": 1, "types": {
		"ALIYUN::S::A": {"attributes": ["AId"], "observed_attributes": ["Seen"], "attributes_complete": true,
			"primary_attributes": ["AId"], "properties": {
			"Old": {"type": "any", "legacy": true, "updatable": false},
			"Days": {"type": "list", "items": {"type": "number"}, "allowed_values": [1, 2]}}},
		"DATASOURCE::S::A": {"attributes": ["Ids"]}}}`))
	sameText(t, shown(t, all, err), `ALIYUN::S::A identifier=AId
 Days [num] (1|2)
 Old any new old
 attrs: AId Seen(old)
DATASOURCE::S::A (properties unknown)
 attrs: Ids ...
`)
}

func TestReadHeat(t *testing.T) {
	all, err := readHeat(writeFile(t, t.TempDir(), "h.json", `{"OS::S::A": {"status": "HIDDEN",
		"attributes": {"show": {"type": "map"}}, "properties": {
		"net_id": {"type": "string", "status": "HIDDEN"},
		"rules": {"type": "list", "update_allowed": true, "schema": {"*": {"type": "map", "schema": {
			"port": {"type": "integer", "default": 80, "constraints": [{"range": {"min": 0, "max": 99}}]}}}}}}}}`))
	sameText(t, shown(t, all, err), `OS::S::A old
 net_id str new old
 rules [{}]
  port int =80 0..99
 attrs: show:map[]
`)
}

func TestReadCloudFormation(t *testing.T) {
	dir := t.TempDir()
	writeFile(t, dir, "schema/_getatts.py", "")
	writeFile(t, dir, "data/schemas/providers/us_east_1.py", `types = {"AWS::S::A": "0a"}`)
	writeFile(t, dir, "data/schemas/resources/0a.json", `{"required": ["Days"], "readOnlyProperties": ["/properties/Arn"],
		"definitions": {"Days": {"enum": [1, 3], "maximum": 3}},
		"properties": {"Arn": {}, "Days": {"$ref": "#/definitions/Days"}, "Doc": true, "Tags": {}, "Tree": {}}}`)
	all, err := readCloudFormation(writeFile(t, dir, "db.json", `{"schema": {
		"typeDefinition": {"entities": [{"$id": "1", "properties": {"Next": {"type": {"type": "ref", "reference": {"$ref": "1"}}}}}]},
		"resource": {"entities": [{"cloudFormationType": "AWS::S::B", "primaryIdentifier": ["Id"]},
			{"cloudFormationType": "AWS::S::A", "primaryIdentifier": ["Arn"], "cfnRefIdentifier": ["Name"], "isStateful": true,
			"attributes": {"Arn": {"type": {"type": "string"}}, "Fresh": {"type": {"type": "string"}}},
			"properties": {
				"Days": {"type": {"type": "integer"}, "defaultValue": "1", "causesReplacement": "yes"},
				"Doc": {"type": {"type": "json"}},
				"Newer": {"type": {"type": "boolean"}},
				"Tags": {"type": {"type": "array", "element": {"type": "tag"}}},
				"Tree": {"type": {"type": "ref", "reference": {"$ref": "1"}}}}}]}}}`), dir)
	sameText(t, shown(t, all, err), `AWS::S::A identifier=Arn ref=Name stateful
 Days int! new =1 (1|3) ..3
 Doc any
 Newer bool old
 Tags [{}]
  Key str!
  Value str
 Tree {}
  Next any
 attrs: Arn Fresh(old)
AWS::S::B identifier=Id ref=Id old
`)
}

func TestPruneCutsWholeLevels(t *testing.T) {
	body := obj(fields{"a": list(obj(fields{"b": obj(fields{"c": str(), "d": str()})}))})
	sameText(t, shown(t, types{"T": &schema.Type{Body: prune(body, 3)}}, nil), "T\n a [{}]\n  b any\n")
}
