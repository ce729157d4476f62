package schema

import (
	"archive/zip"
	"bytes"
	"reflect"
	"strings"
	"sync"
	"testing"
)

func TestEveryEmbeddedTypeDecodes(t *testing.T) {
	for name, c := range catalogs() {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			names := c.Names()
			if len(names) == 0 {
				t.Fatal("no types")
			}
			for _, name := range names {
				if body := c.Type(name).Body; body != nil && body.Kind != Object {
					t.Errorf("the body of %s is a %s", name, body.Kind)
				}
			}
		})
	}
}

func TestKnownFacts(t *testing.T) {
	for _, c := range []struct {
		catalog, typ, field string
		kind                Kind
	}{
		{"ros", "ALIYUN::ECS::VPC", "CidrBlock", String},
		{"ros", "DATASOURCE::ECS::Zones", "InstanceType", String},
		{"cloudformation", "AWS::IAM::Role", "AssumeRolePolicyDocument", Any},
		{"cloudformation", "AWS::SSM::Parameter", "Tags", Map},
		{"heat", "OS::Neutron::Subnet", "enable_dhcp", Bool},
		{"alicloud", "alicloud_instance", "security_groups", Set},
		{"aws", "data.aws_availability_zones", "names", List},
		{"openstack", "openstack_networking_subnet_v2", "ip_version", Number},
	} {
		if n := Open(c.catalog).Type(c.typ).Body.Child(c.field); n == nil || n.Kind != c.kind {
			t.Errorf("%s.%s = %+v, want a %s", c.typ, c.field, n, c.kind)
		}
	}
}

func TestUnknownNamesGiveNil(t *testing.T) {
	c := Open("azure")
	if c != nil || c.Type("x") != nil || c.Names() != nil || Open("aws").Type("x") != nil {
		t.Error("an unknown name gave a result")
	}
}

func TestConcurrentCallersShareOneType(t *testing.T) {
	c := &Catalog{name: "heat"}
	got := make([]*Type, 8)
	var callers sync.WaitGroup
	for i := range got {
		callers.Go(func() { got[i] = c.Type("OS::Nova::Server") })
	}
	callers.Wait()
	for _, typ := range got {
		if typ == nil || typ != got[0] {
			t.Fatalf("callers got %v", got)
		}
	}
}

func TestArchiveIsDeterministicAndReadsBack(t *testing.T) {
	types := map[string]*Type{
		"A::B": {Body: &Node{Kind: Object, Fields: map[string]*Node{"x": {Kind: String, Default: new("")}}}},
		"c":    {Ref: []string{"Id"}},
		"d":    {Deprecated: true},
	}
	var first, second bytes.Buffer
	for _, w := range []*bytes.Buffer{&first, &second} {
		if err := WriteArchive(w, types); err != nil {
			t.Fatal(err)
		}
	}
	if !bytes.Equal(first.Bytes(), second.Bytes()) {
		t.Error("two archives of the same types differ")
	}
	entries, err := readArchive(bytes.NewReader(first.Bytes()), int64(first.Len()))
	if err != nil || len(entries) != len(types) {
		t.Fatalf("got %d entries, %v", len(entries), err)
	}
	for _, entry := range entries {
		if got, err := readEntry(entry); err != nil || !reflect.DeepEqual(got, types[entry.Name]) {
			t.Errorf("%s = %+v, %v", entry.Name, got, err)
		}
	}
}

func TestAnotherFormatIsRefused(t *testing.T) {
	var plain bytes.Buffer
	if err := zip.NewWriter(&plain).Close(); err != nil {
		t.Fatal(err)
	}
	_, err := readArchive(bytes.NewReader(plain.Bytes()), int64(plain.Len()))
	if err == nil || !strings.Contains(err.Error(), archiveFormat) {
		t.Errorf("got %v", err)
	}
}
