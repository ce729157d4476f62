package graph

import (
	"bytes"
	"strconv"
	"strings"
	"testing"

	"github.com/zclconf/go-cty/cty"

	"github.com/stackferry/stackferry/internal/model/addr"
	"github.com/stackferry/stackferry/internal/model/value"
)

func FuzzAddress(f *testing.F) {
	f.Add(`a"].b["\`, `module.m["x"].aws_vpc.v[0]`)
	f.Fuzz(func(t *testing.T, key, anything string) {
		quoted := "[" + strconv.Quote(key) + "]"
		address := "module.m" + quoted + ".aws_vpc.v" + quoted
		if block, kind := addr.BlockOfAddress(address), addr.TypeOfAddress(address); block != "module.m.aws_vpc.v" || kind != "aws_vpc" {
			t.Errorf("%s has the block %s and the type %s", address, block, kind)
		}
		if block := addr.BlockOfAddress(anything); strings.Contains(block, "[") || !strings.Contains(block, addr.ProviderOfType(addr.TypeOfAddress(anything))) {
			t.Errorf("%q has the block %q", anything, block)
		}
	})
}

// FuzzDecode checks that a damaged artifact is refused, or else can be written and read again.
func FuzzDecode(f *testing.F) {
	args := value.Pair("a", value.NewList(value.NewConcat(value.Str("x"), value.NewRef("a_b.c", []string{"id"}, cty.String)), value.NewParam("var.v", cty.Number, value.Int(1)).ReadFrom(value.Use{Address: "a_b.c", Attribute: "d"})))
	resources := []*Resource{{Address: "a_b.c", Type: "a_b", Args: args}}
	f.Add(EncodeShard(resources))
	f.Add((&Graph{Resources: resources, Outputs: []Output{{Name: "o", Value: args}}}).Encode())
	f.Add((&Fragment{Units: []Unit{{Address: "a_b.c", Parts: []Part{{Name: "n", Properties: args}}}}}).Encode())
	f.Add([]byte("\x01\x01\x01\x00\x0500000\x00\x00\x00\x03000\x02\x02\x00\x0000\x01\x05\x800\x00\x0100")) // an absent item
	f.Fuzz(func(t *testing.T, data []byte) {
		settles(t, data, DecodeShard, EncodeShard)
		settles(t, data, DecodeGraph, (*Graph).Encode)
		settles(t, data, DecodeFragment, (*Fragment).Encode)
	})
}

func settles[T any](t *testing.T, data []byte, decode func([]byte) (T, error), encode func(T) []byte) {
	var written [3][]byte
	for i := range written {
		v, err := decode(data)
		if err != nil {
			if i > 0 {
				t.Fatal(err)
			}
			return
		}
		data = encode(v)
		written[i] = data
	}
	if !bytes.Equal(written[1], written[2]) {
		t.Errorf("%q reads back as %q", written[1], written[2])
	}
}
