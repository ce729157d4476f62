package codec

import (
	"bytes"
	"encoding/binary"
	"errors"
	"testing"
	"unsafe"

	"github.com/google/go-cmp/cmp"
)

// record has a field of each kind that a Codec passes.
type record struct {
	Number int
	Small  uint8
	Flag   bool
	Name   string
	Alias  string
	Data   []byte
	List   []string
	Table  map[string]string
	Next   *record
}

func (r *record) fields(c *Codec) {
	Uint(c, &r.Number)
	Uint(c, &r.Small)
	c.Bool(&r.Flag)
	c.Texts(&r.Name, &r.Alias)
	c.Bytes(&r.Data)
	Each(c, &r.List, c.Text)
	Entries(c, &r.Table, c.Text)
	Optional(c, &r.Next, func(next *record) { next.fields(c) })
}

func full() *record {
	return &record{
		Number: 300,
		Small:  7,
		Flag:   true,
		Name:   "vpc",
		Data:   []byte{0xff, 0},
		List:   []string{"id", "vpc"},
		Table:  map[string]string{"z": "id", "a": "vpc"},
		Next:   &record{Name: "z", Data: []byte{1}},
	}
}

// Two builds of one formatVersion may meet while a cluster is upgraded, so these bytes change only with it.
func TestBytesAreFixed(t *testing.T) {
	want := "\x02" + // the version
		"\xac\x02\x07\x01" + // 300, 7, true
		"\x00\x03vpc\x01" + // a new string, and the empty one
		"\x02\xff\x00" + // two bytes
		"\x02\x00\x02id\x02" + // a list: a new string, then the first string again
		"\x02\x00\x01a\x00\x01z\x02\x03" + // a map: its keys in order, then its values
		"\x01\x00\x00\x00\x05\x01\x01\x01\x00\x00\x00" // the next record
	if got := string(Encode(full().fields)); got != want {
		t.Errorf("got  %q\nwant %q", got, want)
	}
}

func TestRoundTrip(t *testing.T) {
	for name, c := range map[string]struct{ written, want *record }{
		"every field":            {full(), full()},
		"the largest number":     {&record{Number: largestNumber}, &record{Number: largestNumber, Data: []byte{}}},
		"empty lists become nil": {&record{List: []string{}, Table: map[string]string{}}, &record{Data: []byte{}}},
		"text that is not UTF-8": {&record{Name: "\xff\x00"}, &record{Name: "\xff\x00", Data: []byte{}}},
	} {
		got := &record{}
		if err := Decode(Encode(c.written.fields), got.fields); err != nil {
			t.Fatalf("%s: %v", name, err)
		}
		if diff := cmp.Diff(c.want, got); diff != "" {
			t.Errorf("%s:\n%s", name, diff)
		}
	}
}

func TestRepeatedStringsShareMemory(t *testing.T) {
	var got record
	if err := Decode(Encode(full().fields), got.fields); err != nil {
		t.Fatal(err)
	}
	if unsafe.StringData(got.Name) != unsafe.StringData(got.List[1]) {
		t.Errorf("%q was read into two strings", got.Name)
	}
}

func TestAppendingToBytesSparesTheArtifact(t *testing.T) {
	data := Encode(full().fields)
	var got record
	if err := Decode(data, got.fields); err != nil {
		t.Fatal(err)
	}
	got.Data = append(got.Data, 'x')
	if !bytes.Equal(data, Encode(full().fields)) {
		t.Errorf("the artifact became %q", data)
	}
}

func TestOtherVersionsAreRefused(t *testing.T) {
	for _, data := range []string{"", "\x01", "\x03\x00", `{"a": 1}`} {
		err := Decode([]byte(data), func(*Codec) { t.Errorf("%q was read", data) })
		if err == nil || err.Error() != "the artifact is not in format 2" {
			t.Errorf("%q gives %v", data, err)
		}
	}
}

func TestEveryCutIsRefused(t *testing.T) {
	data := Encode(full().fields)
	for length := 1; length < len(data); length++ {
		if err := Decode(data[:length], new(record).fields); !errors.Is(err, errDamaged) {
			t.Errorf("the first %d of %d bytes give %v", length, len(data), err)
		}
	}
}

func TestDamageIsRefused(t *testing.T) {
	number := func(c *Codec) { Uint(c, new(int)) }
	text := func(c *Codec) { c.Text(new(string)) }
	list := func(c *Codec) { Each(c, new([]string), c.Text) }
	huge := string(binary.AppendUvarint(nil, largestNumber))
	for name, c := range map[string]struct {
		data   string
		fields func(*Codec)
	}{
		"a number past the largest":       {string(binary.AppendUvarint(nil, largestNumber+1)), number},
		"a number past 64 bits":           {"\xff\xff\xff\xff\xff\xff\xff\xff\xff\xff\x01", number},
		"a string longer than the rest":   {"\x00\x05abc", text},
		"a repeat of no string":           {"\x02", text},
		"a repeat of a later string":      {"\x02\x00\x01a\x03", list},
		"a list longer than the artifact": {huge + "\x01\x01", list},
		"a map longer than the artifact":  {huge, func(c *Codec) { Entries(c, new(map[string]string), c.Text) }},
		"bytes longer than the artifact":  {huge + "ab", func(c *Codec) { c.Bytes(new([]byte)) }},
	} {
		if err := Decode([]byte("\x02"+c.data), c.fields); !errors.Is(err, errDamaged) {
			t.Errorf("%s gives %v", name, err)
		}
	}
}

func TestAllThatFollowsDamageIsEmpty(t *testing.T) {
	var got record
	err := Decode(Encode(full().fields), func(c *Codec) {
		if !c.Reading() || c.Err() != nil {
			t.Errorf("at the start, Reading is %v and Err is %v", c.Reading(), c.Err())
		}
		c.Damaged()
		got.fields(c)
	})
	if !errors.Is(err, errDamaged) {
		t.Errorf("got %v", err)
	}
	if diff := cmp.Diff(record{}, got); diff != "" {
		t.Error(diff)
	}
}
