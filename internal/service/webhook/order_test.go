package webhook

import (
	"errors"
	"fmt"
	"maps"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/nats-io/nats.go/jetstream"

	"github.com/stackferry/stackferry/internal/report"
)

func networks(names ...string) (text string) {
	for _, name := range names {
		text += fmt.Sprintf("resource \"aws_vpc\" %q { cidr_block = \"10.0.0.0/16\" }\n", name)
	}
	return text
}

func TestLateAndForcedPushes(t *testing.T) {
	s := newService(t)
	older, newer := s.push("main.tf", networks("a")), s.push("main.tf", networks("b"))
	s.convert(newer)
	if m := s.convert(older); m.Latest || m.Files["cloudformation/template.yaml"] == "" {
		t.Errorf("a late push must publish under its job alone; got %+v", m)
	}
	s.latest("main", newer)

	s.convert(s.move("main", older))
	s.latest("main", older)
	s.convert(newer) // a descendant, but pushed earlier
	s.latest("main", older)

	// With the bucket lost, the order goes on from the store.
	if err := must(jetstream.New(s.conn)).DeleteKeyValue(t.Context(), "STACKFERRY_BRANCHES_V1"); err != nil {
		t.Fatal(err)
	}
	s.convert(newer)
	s.latest("main", older)
	s.convert(s.move("main", newer))
	s.latest("main", newer)

	results := map[string]bool{}
	for _, object := range must(s.store.List(t.Context(), s.folder("main")+"0")) {
		results[strings.TrimPrefix(object.Key, s.folder("main"))[:8]] = true
	}
	if want := map[string]bool{"00000002": true, "00000003": true}; !maps.Equal(results, want) {
		t.Errorf("the results %v are kept, want %v", results, want)
	}
}

func TestOvertakenPush(t *testing.T) {
	for _, key := range []string{"/index.json", "/latest.json"} {
		t.Run("before it writes "+key[1:], func(t *testing.T) {
			s := newService(t)
			first := s.push("main.tf", networks("a"))
			s.convert(first)
			release := s.hold(key, func() answer { return s.deliver("main", s.push("main.tf", networks("b"))) })
			newest := s.push("main.tf", networks("c"))
			s.convert(newest)
			release()
			s.latest("main", newest)
		})
	}
}

func TestFaultWhileSwitching(t *testing.T) {
	s := newService(t)
	for i, key := range []string{"/placement", "/latest.json", "/manifest"} {
		s.before(key, func() error { return errors.New("outage") })
		commit := s.push("main.tf", networks(fmt.Sprint("n", i)))
		if !s.convert(commit).Latest {
			t.Errorf("after a fault at %s, the result is not the latest", key)
		}
		s.latest("main", commit)
	}
}

func TestPlacementCarriesOver(t *testing.T) {
	s := newService(t)
	homes := map[string]string{}
	keeps := func(commit string) map[string]string {
		t.Helper()
		r, files := s.latest("main", commit)
		if r.Status() != report.Complete || len(r.Stacks[0].Nested) < 2 {
			t.Fatalf("want complete nested stacks, got %+v", r.Stacks)
		}
		for id, file := range r.Stacks[0].Homes() {
			if homes[id] != "" && homes[id] != file {
				t.Errorf("%s moved from %s to %s", id, homes[id], file)
			}
			homes[id] = file
		}
		maps.DeleteFunc(files, func(name, _ string) bool { return strings.HasPrefix(name, "report.") })
		return files
	}
	pushed := func(name, text string) string {
		commit := s.push(name, text)
		s.convert(commit)
		return commit
	}
	s.push("stackferry.yaml", "version: 1\nmax_stack_resources: 6")
	source := networks("m", "n", "o", "p", "q", "r", "s", "t")
	first := keeps(pushed("main.tf", source))
	// The cache relies on this: a root that is converted after its own placement does not change.
	if diff := cmp.Diff(first, keeps(pushed("main.tf", source+"\n"))); diff != "" {
		t.Error(diff)
	}

	if r, _ := s.latest("main", pushed("main.tf", "resource {")); r.Status() != report.Failed {
		t.Error("a root that fails must show in the latest result")
	}
	source += networks("k")
	keeps(pushed("main.tf", source))

	// Both pushes start from one placement, and the second would put x elsewhere.
	source += networks("x")
	var one, two string
	releaseOne := s.hold("/index.json", func() answer { one = s.push("main.tf", source); return s.deliver("main", one) })
	releaseTwo := s.hold("/index.json", func() answer {
		two = s.push("main.tf", source+networks("a", "b", "c", "d", "e"))
		return s.deliver("main", two)
	})
	releaseOne()
	keeps(one)
	releaseTwo()
	keeps(two)
}

func TestWatchedBranches(t *testing.T) {
	s := newService(t)
	plain := s.push("main.tf", networks("a"))
	listing := s.push("stackferry.yaml", "version: 1\nbranches: [release/*]")
	s.wait(s.deliver("release/1", s.move("release/1", plain)))
	s.latest("release/1", plain)
	if a := s.deliver("topic", s.move("topic", listing)); a.Ignored == "" {
		t.Errorf("an unwatched branch got %+v", a)
	}
	s.convert(listing)

	// A broken file is reported by a job, and costs no branch its result.
	broken := s.push("stackferry.yaml", "version: 1\nbranchs: []")
	for branch, kept := range map[string]string{"main": listing, "release/1": plain} {
		m := s.wait(s.deliver(branch, s.move(branch, broken)))
		if text := must(s.store.Get(t.Context(), m.Files[report.FileName])); m.Latest || !strings.Contains(string(text), "bad-config") {
			t.Errorf("%s: got %+v and %s", branch, m, text)
		}
		s.latest(branch, kept)
	}

	s.move("main", plain)
	if a := s.deliver("release/2", s.move("release/2", listing)); a.Ignored == "" {
		t.Errorf("a branch that lists itself got %+v", a)
	}
}
