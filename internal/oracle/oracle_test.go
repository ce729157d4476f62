package oracle

import (
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/stackferry/stackferry/internal/mapping"
	"github.com/stackferry/stackferry/internal/mapping/rule"
)

const recorded = Folder("testdata")

// leastTypes guards against recordings that go missing.
const leastTypes = 150

var ruleFiles = os.DirFS("../../rules")

func recordedTypes(t *testing.T) []string {
	t.Helper()
	types, err := recorded.Types()
	if err != nil {
		t.Fatal(err)
	}
	return types
}

func TestRulesAgreeWithTheProvider(t *testing.T) {
	types := recordedTypes(t)
	if len(types) < leastTypes {
		t.Errorf("only %d types are recorded", len(types))
	}
	for _, resourceType := range types {
		t.Run(resourceType, func(t *testing.T) {
			t.Parallel()
			findings, err := recorded.Judge(resourceType, ruleFiles)
			if err != nil {
				t.Fatal(err)
			}
			for _, f := range findings {
				t.Error(f)
			}
		})
	}
}

func TestEachRecordingIsOfItsSeedAndHasSomethingToCompare(t *testing.T) {
	for _, resourceType := range recordedTypes(t) {
		seed, err := recorded.Seed(resourceType)
		if err != nil {
			t.Fatal(err)
		}
		r, err := recorded.Recording(resourceType)
		if err != nil {
			t.Fatal(err)
		}
		if r.Seed != seed.Hash {
			t.Errorf("the seed of %s has changed; record it again", resourceType)
		}
		for _, v := range r.Variants {
			if strings.HasSuffix(v.Name, "/most") && v.Skipped != "" {
				t.Errorf("%s %s was not recorded: %s", resourceType, v.Name, v.Skipped)
			}
		}
	}
}

func TestARuleClaimsRequestsOnlyIfTheyWereRecorded(t *testing.T) {
	types := recordedTypes(t)
	set := mapping.NewLibrary(ruleFiles).Set()
	for _, resourceType := range set.Types() {
		r, err := set.Rule(resourceType)
		if err != nil {
			t.Fatal(err)
		}
		if r == nil { // a sample's template, which is no rule
			continue
		}
		claims := r.Checked.Against == rule.Requests
		has := slices.Contains(types, resourceType)
		if claims && !has && !slices.Contains(types, r.Like) || has && !claims {
			t.Errorf("%s says that it was checked against %q; has a recording: %v", resourceType, r.Checked.Against, has)
		}
	}
}
