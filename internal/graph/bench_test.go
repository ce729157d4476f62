package graph

import (
	"bytes"
	"encoding/gob"
	"encoding/json"
	"fmt"
	"runtime"
	"testing"

	jsonv2 "github.com/go-json-experiment/json"
	"github.com/zclconf/go-cty/cty"

	"github.com/stackferry/stackferry/internal/model/addr"
	"github.com/stackferry/stackferry/internal/model/diag"
	"github.com/stackferry/stackferry/internal/model/value"
)

// BenchmarkShard holds the codec against gob and JSON, on a shard of 3,000 resources.
// They cannot carry values and addresses, and so are given a plain copy. Only
// gob-and-copy counts making that copy and undoing it, as a stage would have to.
func BenchmarkShard(b *testing.B) {
	shard := networks(200)
	plain := plainShardOf(shard)
	measure(b, "codec", shard, func(s []*Resource) ([]byte, error) { return EncodeShard(s), nil }, DecodeShard)
	measure(b, "gob", plain, encodeGob, decodeGob)
	measure(b, "gob-and-copy", shard, copyAndEncodeGob, decodeGobAndCopy)
	measure(b, "json", plain, encodeJSON, decodeJSON)
	measure(b, "jsonv2", plain, encodeJSONv2, decodeJSONv2)
}

// measure also reports the size of the artifact, and the memory that a decoded shard keeps.
func measure[T any](b *testing.B, name string, shard T, encode func(T) ([]byte, error), decode func([]byte) (T, error)) {
	data, err := encode(shard)
	if err != nil {
		b.Fatal(err)
	}
	b.Run("encode/"+name, func(b *testing.B) {
		b.ReportAllocs()
		for b.Loop() {
			if _, err := encode(shard); err != nil {
				b.Fatal(err)
			}
		}
		b.ReportMetric(float64(len(data)), "B/artifact")
	})
	b.Run("decode/"+name, func(b *testing.B) {
		b.ReportAllocs()
		before := liveHeap()
		var decoded T
		for b.Loop() {
			decoded, err = decode(data)
			if err != nil {
				b.Fatal(err)
			}
		}
		b.ReportMetric(liveHeap()-before, "B/kept")
		runtime.KeepAlive(decoded)
	})
}

func liveHeap() float64 {
	runtime.GC()
	runtime.GC() // the libraries' pools are emptied by the second
	var stats runtime.MemStats
	runtime.ReadMemStats(&stats)
	return float64(stats.HeapAlloc)
}

func encodeGob(shard plainShard) ([]byte, error) {
	var out bytes.Buffer
	err := gob.NewEncoder(&out).Encode(shard)
	return out.Bytes(), err
}

func decodeGob(data []byte) (plainShard, error) {
	var shard plainShard
	err := gob.NewDecoder(bytes.NewReader(data)).Decode(&shard)
	return shard, err
}

func copyAndEncodeGob(shard []*Resource) ([]byte, error) { return encodeGob(plainShardOf(shard)) }

func decodeGobAndCopy(data []byte) ([]*Resource, error) {
	plain, err := decodeGob(data)
	return plain.resources(), err
}

func encodeJSON(shard plainShard) ([]byte, error) { return json.Marshal(shard) }

func decodeJSON(data []byte) (plainShard, error) {
	var shard plainShard
	err := json.Unmarshal(data, &shard)
	return shard, err
}

func encodeJSONv2(shard plainShard) ([]byte, error) { return jsonv2.Marshal(shard) }

func decodeJSONv2(data []byte) (plainShard, error) {
	var shard plainShard
	err := jsonv2.Unmarshal(data, &shard)
	return shard, err
}

// networks returns the resources of many instances of one module, as a large root has
// them. Each has a VPC, a security group, a route table, and six subnets that are associated with it.
func networks(count int) []*Resource {
	var g Graph
	for i := range count {
		module := fmt.Sprintf(`module.network["team-%d"].`, i)
		add := func(name string, args map[string]*value.Value) {
			g.Resources = append(g.Resources, placed(resource(module+name, args), 10*len(name)))
		}
		tags := func(name string) *value.Value {
			environment := value.NewParam("var.environment", cty.String, value.Str("production"))
			return value.NewMap(map[string]*value.Value{
				"Name": value.NewConcat(environment, value.Str(fmt.Sprintf("-team-%d-%s", i, name))),
				"Team": value.Str(fmt.Sprintf("team-%d", i)),
			})
		}
		vpc := ref(module+"aws_vpc.this", "id")
		add("aws_vpc.this", map[string]*value.Value{
			"cidr_block":           value.Str(fmt.Sprintf("10.%d.0.0/16", i)),
			"enable_dns_hostnames": value.True,
			"instance_tenancy":     value.Str("default"),
			"tags":                 tags("vpc"),
		})
		add("aws_security_group.web", map[string]*value.Value{
			"vpc_id":  vpc,
			"ingress": value.NewList(ingress(80), ingress(443)),
			"tags":    tags("web"),
		})
		add("aws_route_table.private", map[string]*value.Value{"vpc_id": vpc, "tags": tags("private")})
		for n := range 6 {
			subnet := fmt.Sprintf("aws_subnet.private[%d]", n)
			add(subnet, map[string]*value.Value{
				"vpc_id":            vpc,
				"cidr_block":        value.Str(fmt.Sprintf("10.%d.%d.0/24", i, n)),
				"availability_zone": value.Str(fmt.Sprintf("eu-west-1%c", 'a'+n%3)),
				"tags":              tags(fmt.Sprint("private-", n)),
			})
			add(fmt.Sprintf("aws_route_table_association.private[%d]", n), map[string]*value.Value{
				"subnet_id":      ref(module+subnet, "id"),
				"route_table_id": ref(module+"aws_route_table.private", "id"),
			})
		}
	}
	g.Finish(noHints)
	return g.Resources
}

func ingress(port int) *value.Value {
	return value.NewMap(map[string]*value.Value{
		"from_port":   value.Int(port),
		"to_port":     value.Int(port),
		"protocol":    value.Str("tcp"),
		"cidr_blocks": value.Strings([]string{"0.0.0.0/0"}),
	})
}

// placed gives a resource a provider, and a line for itself and each argument.
func placed(r *Resource, line int) *Resource {
	const file = "modules/network/main.tf"
	r.Placement = Placement{Provider: "aws", Region: "eu-west-1"}
	r.Pos = diag.Pos{File: file, Line: line}
	for i, name := range r.Args.Keys {
		r.Places = append(r.Places, Place{Path: name, Pos: diag.Pos{File: file, Line: line + i + 1}})
	}
	return r
}

type plainShard []plainResource

// plainResource and plainValue hold the fields that this shard uses, and no others.
type plainResource struct {
	Address   string
	Module    string
	Type      string
	Placement Placement
	Pos       diag.Pos
	Args      plainValue
	Places    []Place
	Wanted    []string `json:",omitempty"`
}

type plainValue struct {
	Kind  value.Kind
	Flags value.Flags  `json:",omitzero"`
	Text  string       `json:",omitempty"`
	Keys  []string     `json:",omitempty"`
	Items []plainValue `json:",omitempty"`
}

func plainShardOf(shard []*Resource) plainShard {
	plain := make(plainShard, len(shard))
	for i, r := range shard {
		plain[i] = plainResource{
			Address:   r.Address.String(),
			Module:    r.Module.String(),
			Type:      r.Type,
			Placement: r.Placement,
			Pos:       r.Pos,
			Args:      plainValueOf(r.Args),
			Places:    r.Places,
			Wanted:    r.Wanted,
		}
	}
	return plain
}

func (plain plainShard) resources() []*Resource {
	shard := make([]*Resource, len(plain))
	for i, r := range plain {
		shard[i] = &Resource{
			Address:   addr.ParseInstance(r.Address),
			Module:    addr.ParseModule(r.Module),
			Type:      r.Type,
			Placement: r.Placement,
			Pos:       r.Pos,
			Args:      r.Args.value(),
			Places:    r.Places,
			Wanted:    r.Wanted,
		}
	}
	return shard
}

func (plain plainValue) value() *value.Value {
	items := make([]*value.Value, len(plain.Items))
	for i, item := range plain.Items {
		items[i] = item.value()
	}
	return &value.Value{Kind: plain.Kind, Flags: plain.Flags, Text: plain.Text, Keys: plain.Keys, Items: items}
}

func plainValueOf(v *value.Value) plainValue {
	plain := plainValue{Kind: v.Kind, Flags: v.Flags, Text: v.Text, Keys: v.Keys}
	for _, item := range v.Items {
		plain.Items = append(plain.Items, plainValueOf(item))
	}
	return plain
}
