package report

import (
	"bytes"
	"encoding/json"
	"fmt"
	"reflect"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"

	"github.com/stackferry/stackferry/internal/model/addr"
	"github.com/stackferry/stackferry/internal/model/codec"
	"github.com/stackferry/stackferry/internal/model/shelf"
)

func TestEveryFieldSurvivesBothEncodings(t *testing.T) {
	var want, got Stack
	serial := 0
	fill(reflect.ValueOf(&want).Elem(), func() string { serial++; return fmt.Sprint("<é\u2028\"", serial) })
	if err := codec.Decode(codec.Encode(want.Fields), got.Fields); err != nil {
		t.Fatal(err)
	}
	if diff := cmp.Diff(want, got, cmpopts.EquateComparable(addr.Instance{})); diff != "" {
		t.Errorf("an artifact differs:\n%s", diff)
	}

	want.Naming = nil // it is not published
	whole := Report{Format: Format, Stacks: []Stack{want}}
	var standard bytes.Buffer
	encoder := json.NewEncoder(&standard)
	encoder.SetEscapeHTML(false)
	encoder.SetIndent("", "  ")
	data, err := whole.Encode()
	if err != nil || encoder.Encode(whole) != nil {
		t.Fatal(err)
	}
	if diff := cmp.Diff(standard.String(), string(data), cmpopts.EquateComparable(addr.Instance{})); diff != "" {
		t.Errorf("report.json is not as encoding/json writes it:\n%s", diff)
	}
	// An editor may have saved a report that is given to --previous.
	read, err := Decode(append([]byte("\ufeff"), data...))
	if err != nil {
		t.Fatal(err)
	}
	if diff := cmp.Diff(whole, *read, cmpopts.EquateComparable(addr.Instance{})); diff != "" {
		t.Errorf("report.json reads back otherwise:\n%s", diff)
	}
}

func TestListsThatAreSetAsideGiveTheSameBytes(t *testing.T) {
	var full Stack
	serial := 0
	fill(reflect.ValueOf(&full).Elem(), func() string { serial++; return fmt.Sprint("<é\u2028\"", serial) })
	kept := full
	kept.Naming = nil
	for _, whole := range []Report{{}, {Stacks: []Stack{full, {Root: "bare"}}, Kept: []Stack{kept}}} {
		want, err := whole.Encode()
		if err != nil {
			t.Fatal(err)
		}
		on := shelf.New(0)
		defer on.Close()
		read, err := Read(bytes.NewReader(want), on)
		if err != nil {
			t.Fatal(err)
		}
		text, err := on.Put(want)
		if err != nil {
			t.Fatal(err)
		}
		outline, err := Outline(text)
		if err != nil {
			t.Fatal(err)
		}
		for i, s := range whole.Stacks {
			for _, got := range []Stack{read.Stacks[i], outline.Stacks[i]} {
				counted := cmp.Equal(got.ResourceCounts(), s.ResourceCounts()) && got.EdgeCount() == len(s.Edges) && got.listsIDs() == s.listsIDs()
				if got.Resources != nil || got.Placement != nil || !counted {
					t.Errorf("the outline is %+v", got)
				}
			}
		}
		for _, r := range []Report{whole, *read, *outline} {
			var got bytes.Buffer
			if err := r.Write(&got); err != nil {
				t.Fatal(err)
			}
			if diff := cmp.Diff(string(want), got.String()); diff != "" {
				t.Error(diff)
			}
		}
	}
}
