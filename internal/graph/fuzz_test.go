package graph

import (
	"bytes"
	"testing"

	"github.com/zclconf/go-cty/cty"

	"github.com/stackferry/stackferry/internal/model/addr"
	"github.com/stackferry/stackferry/internal/model/value"
)

// FuzzDecode checks that a damaged artifact is refused, or else can be written and read again.
func FuzzDecode(f *testing.F) {
	args := value.Pair("a", value.NewList(value.NewConcat(value.Str("x"), value.NewRef(addr.ParseInstance("a_b.c"), []string{"id"}, cty.String)), value.NewParam("var.v", cty.Number, value.Int(1)).ReadFrom(value.Use{Address: addr.ParseInstance("a_b.c"), Attribute: "d"})))
	resources := []*Resource{{Address: addr.ParseInstance("a_b.c"), Type: "a_b", Args: args}}
	f.Add(EncodeShard(resources))
	f.Add((&Graph{Resources: resources, Outputs: []Output{{Name: "o", Value: args}}}).Encode())
	f.Add((&Fragment{Units: []Unit{{Address: addr.ParseInstance("a_b.c"), Parts: []Part{{Name: "n", Properties: args}}}}}).Encode())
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
