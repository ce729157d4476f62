package snapshot

import (
	"bytes"
	"encoding/gob"
	"encoding/json"
	"errors"
	"io/fs"
	"maps"
	"slices"
	"sync"
	"testing"
)

func TestMatches(t *testing.T) {
	base := files{
		"app/main.tf": "a", "app/README": "b", "app/big": large, "app/link": "-> ../shared/one",
		"shared/one": "1", "shared/two": "2", "probe": "p", "sized/f": "f",
	}
	store := newStore(t)
	r := store.save(t, base.write(t), Limits{}).Record()
	var wg sync.WaitGroup
	for _, name := range []string{"app/main.tf", "app/main.tf", "app/big", "app/link", "absent/f"} {
		wg.Go(func() { _, _ = r.ReadFile(name) })
	}
	wg.Wait()
	_, err := fs.Glob(r, "app/*.tf")
	must(t, err)
	_, err = r.Stat("probe")
	must(t, err)
	list, err := r.ReadDir("sized")
	must(t, err)
	_, err = list[0].Info()
	must(t, err)

	var viaJSON, reads []Read
	text, err := json.Marshal(r.Reads())
	must(t, errors.Join(err, json.Unmarshal(text, &viaJSON)))
	var buf bytes.Buffer
	must(t, errors.Join(gob.NewEncoder(&buf).Encode(viaJSON), gob.NewDecoder(&buf).Decode(&reads)))
	if !slices.Equal(reads, r.Reads()) || reads[0].Path != "absent/f" {
		t.Fatalf("got %v", reads)
	}

	for _, c := range []struct {
		path, content string
		same          bool
	}{
		{"other/main.tf", "new", true},
		{"app/README", "listed but not read", true},
		{"shared/two", "not read", true},
		{"probe", "q", true},
		{"absent/g", "beside a miss", true},
		{"app/main.tf", "b", false},
		{"app/big", large + "y", false},
		{"app/new.tf", "", false},
		{"app/README", "-> main.tf", false},
		{"app/link", "-> ../shared/two", false},
		{"shared/one", "2", false},
		{"absent/f", "", false},
		{"probe", "longer", false},
		{"sized/f", "longer", false},
	} {
		changed := maps.Clone(base)
		changed[c.path] = c.content
		if got := store.save(t, changed.write(t), Limits{}).Matches(reads); got != c.same {
			t.Errorf("after a change to %s, Matches = %v", c.path, got)
		}
	}
}

func TestStoreFailureNeverMatches(t *testing.T) {
	store := newStore(t)
	tree := store.save(t, files{"f": "x"}.write(t), Limits{})
	store.broken = errors.New("down")
	r := tree.Record()
	if _, err := r.Stat("f"); !errors.Is(err, store.broken) || r.Err() == nil || tree.Matches(r.Reads()) {
		t.Errorf("got %v, and reads %v", err, r.Reads())
	}
}
