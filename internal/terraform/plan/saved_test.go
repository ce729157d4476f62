package plan_test

import (
	"fmt"
	"io/fs"
	"runtime"
	"strings"
	"testing"

	"google.golang.org/protobuf/encoding/protowire"

	"github.com/stackferry/stackferry/internal/limits"
	"github.com/stackferry/stackferry/internal/model/value"
	"github.com/stackferry/stackferry/internal/terraform/plan"
	"github.com/stackferry/stackferry/internal/terraform/plan/plantest"
)

// version3 is the protobuf field that a tfplan member starts with.
const version3 = "\x08\x03"

// field encodes a protobuf field that holds bytes or a message.
func field(number protowire.Number, content string) string {
	return string(protowire.AppendString(protowire.AppendTag(nil, number, protowire.BytesType), content))
}

// change encodes a resource change. Its action is a varint field, or empty for none.
func change(address, action, packed, sensitive string) string {
	return field(3, address+field(9, action+field(2, field(1, packed))+sensitive))
}

func savedValue(t *testing.T, packed string) []byte {
	return []byte(saved(t, version3+change(field(13, "x_y.z"), "", packed, "")))
}

// typed packs a value of no fixed type.
func typed(ty, packed string) string { return "\x92\xc4" + string(rune(len(ty))) + ty + packed }

func TestSavedValuesOfEveryKind(t *testing.T) {
	const unknown = "(untranslatable)"
	for packed, want := range map[string]string{
		"\x95\xc0\xc2\xc3\x7f\xe0":                                     "[null, false, true, 127, -32]",
		"\x93\xcc\xff\xcd\x01\x00\xce\xff\xff\xff\xff":                 "[255, 256, 4294967295]",
		"\xcf\xff\xff\xff\xff\xff\xff\xff\xff":                         "18446744073709551615",
		"\x93\xd0\x80\xd1\xff\x00\xd2\xff\xff\xff\xfe":                 "[-128, -256, -2]",
		"\xd3\x80\x00\x00\x00\x00\x00\x00\x00":                         "-9223372036854775808",
		"\x92\xca\x3f\xc0\x00\x00\xcb\x3f\xd0\x00\x00\x00\x00\x00\x00": "[1.5, 0.25]",
		"\xca\x7f\x80\x00\x00":                                         unknown, // infinity
		"\x94\xa0\xd9\x01a\xda\x00\x01b\xdb\x00\x00\x00\x01c":          `["", "a", "b", "c"]`,
		"\xa2a\xff":                             "\"a\ufffd\"",
		"\xc5\x00\x02hi":                        `"aGk="`,
		"\xdc\x00\x01\xdd\x00\x00\x00\x00":      "[[]]",
		"\xde\x00\x02\xa1a\x01\xa1a\x02":        `{"a" = 2}`,
		"\xdf\x00\x00\x00\x01\xa1a\xd4\x00\x00": `{"a" = ` + unknown + "}",
		"\x92\xc7\x03\x0c\x81\x01\xc2\x01":      "[" + unknown + ", 1]", // refined as not null
		"\xd6\xff\x00\x00\x00\x00":              unknown,                // elsewhere, a timestamp
		"\x01 and more":                         "1",

		typed(`"number"`, "\xa30.1"):                                      "0.1",
		typed(`["tuple",["number","string"]]`, "\x92\xa11\xa11"):          `[1, "1"]`,
		typed(`["object",{"a":["list","number"]}]`, "\x81\xa1a\x91\xa17"): `{"a" = [7]}`,
		strings.Repeat("\x91", 250) + "\x01":                              strings.Repeat("[", 250) + "1" + strings.Repeat("]", 250),
	} {
		p := plantest.ReadText(t, string(savedValue(t, packed)))
		if got := p.Instances[0].Value().String(); got != want {
			t.Errorf("%q gives %s, want %s", packed, got, want)
		}
	}
}

func TestDamagedValuesAreRefusedCheaply(t *testing.T) {
	const huge = "\x7f\xff\xff\xff"
	for _, packed := range []string{
		"", "\xc1", "\x92\x01", "\x81\x01\x01", "\xcd\x01",
		"\xdb" + huge, "\xc6" + huge, "\xc9" + huge + "\x00", "\xdd" + huge, "\xdf" + huge,
		strings.Repeat("\xdc\x7f\xff", 200) + strings.Repeat("\xc1", 1<<15),
		strings.Repeat("\x91", 251) + "\x01",
		typed(`{`, "\x01"), typed(`"number"`, "\xa1x"),
	} {
		data := savedValue(t, packed)
		var before, after runtime.MemStats
		runtime.ReadMemStats(&before)
		_, err := plan.Read(data, "given", limits.Default())
		runtime.ReadMemStats(&after)
		if err == nil || !strings.Contains(err.Error(), "its tfplan member is damaged") {
			t.Errorf("%.20q: got %v", packed, err)
		}
		if allocated := after.TotalAlloc - before.TotalAlloc; allocated > 4<<20 {
			t.Errorf("%.20q: %d bytes were allocated", packed, allocated)
		}
	}
}

func TestSavedChanges(t *testing.T) {
	const create, destroy = "\x08\x01", "\x08\x05"
	const object = "\x82\xa1a\x01\xa1b\x02"
	const unknownFields = "\x00\x01" + "\x7d1234" + "\x7912345678" + "\xf8\xff\xff\xff\xff\x7f\x01"
	p := plantest.ReadText(t, saved(t, version3+unknownFields+field(5, "x_y.new")+field(13, field(3, "blue"))+
		change(field(13, "x_y.new"), create, object, field(4, field(1, field(1, "b"))))+
		change(field(13, "x_y.gone"), destroy, object, "")+
		change(field(13, "x_y.deposed")+field(7, "00000001"), "", object, "")+
		change(field(13, "module.data.data.x_y.read"), "", object, "")+
		change(field(1, "module.m")+field(3, "x_y")+field(4, "old")+field(5, "k"), "", object, field(4, ""))+
		change(field(3, "x_y")+field(4, "old")+"\x30\x07", "", object, "")))
	got := fmt.Sprintln(p.Workspace, p.Partial, p.Data)
	for _, in := range p.Instances {
		v := in.Value()
		got += fmt.Sprintln(in.Address, in.Type, in.Live(), v.Get("a").Is(value.Secret), v.Get("b").Is(value.Secret))
	}
	const want = `blue true map[module.data.data.x_y.read:{"a" = 1, "b" = 2}]
x_y.new x_y false false true
module.m.x_y.old["k"] x_y true true true
x_y.old[7] x_y true false false
`
	if got != want {
		t.Errorf("got\n%swant\n%s", got, want)
	}
}

func TestSavedSourceAndState(t *testing.T) {
	p := plantest.ReadText(t, zipped(t, map[string]string{
		"tfplan": version3,
		"tfstate": `{"VERSION":4,"resources":[{"mode":"data","type":"x_y","name":"a","module":"module.m","instances":[{"index_key":0,
			"attributes":{"any":{"type":"string","value":"v"},"key":"s"},"sensitive_attributes":[[{"type":"get_attr","value":"key"}]]}]}]}`,
		"tfconfig/modules.json": `[{"key":"","dir":"."},{"Key":"up","Dir":"..\\shared"},{"Key":"far","Dir":"C:/mods"}]`,
		"tfconfig/m-/main.tf":   "root",
		"tfconfig/m-up/a.tf":    "up",
		"tfconfig/m-far/b.tf":   "far",
		".terraform.lock.hcl":   "lock",
	}))
	for name, want := range map[string]string{"_/main.tf": "root", "_/.terraform.lock.hcl": "lock", "shared/a.tf": "up", "_/.terraform/elsewhere/C/mods/b.tf": "far"} {
		if got := plantest.Must(fs.ReadFile(p.Source, name))(t); string(got) != want {
			t.Errorf("%s holds %q, want %q", name, got, want)
		}
	}
	answer := p.Data["module.m.data.x_y.a[0]"]
	if p.Root != "_" || answer.TextAt("any") != "v" || answer.Get("any").Is(value.Secret) || !answer.Get("key").Is(value.Secret) {
		t.Errorf("the root is %q, and the data %v", p.Root, p.Data)
	}
}
