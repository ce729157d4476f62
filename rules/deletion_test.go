package rules

import (
	"regexp"
	"slices"
	"testing"

	"github.com/stackferry/stackferry/internal/mapping/rule"
)

var (
	// deletionName matches the arguments that say what deletion does.
	deletionName = regexp.MustCompile(`destroy|final_snapshot|recovery_window|deletion_window|^retain|_on_delet|^force_(delete|detach)|^cascade$`)
	// deletionReason matches a reason that admits that deletion differs, whatever the name.
	deletionReason = regexp.MustCompile(`(?i)(only|same)\b.*\b(delet(es?|ed|ion)|destroy)\b`)
)

// reportedByACheck names, by type, an argument for which the stack differs at its default
// too. OnDelete cannot say that, so the rule has a check.
var reportedByACheck = map[string]string{"aws_secretsmanager_secret": "recovery_window_in_days"}

// TestDeletionIsNeverHarmless holds that such an argument is carried, has OnDelete, or is an error.
func TestDeletionIsNeverHarmless(t *testing.T) {
	set := builtIn.Set()
	for _, resourceType := range set.Types() {
		r, err := set.Rule(resourceType)
		if err != nil {
			t.Fatal(err)
		}
		faulty := map[string]int{}
		for _, v := range r.Variants() {
			findHarmlessDeletion(&v.Layout, faulty)
		}
		checked := reportedByACheck[resourceType]
		if slices.ContainsFunc(r.Base.Checks, func(c *rule.Check) bool { return c.Argument == checked }) {
			delete(faulty, checked)
		}
		for name, line := range faulty {
			t.Errorf("%s:%d: %s changes what deletion does; give it OnDelete, or carry it with Beside", r.File, line, name)
		}
	}
}

// findHarmlessDeletion notes the line of each such entry. Beside Only, any other value is an error.
func findHarmlessDeletion(layout *rule.Layout, lines map[string]int) {
	for name, entry := range layout.Arguments {
		excused := entry.Harmless != "" && entry.Only == nil
		if excused && (deletionName.MatchString(name) || deletionReason.MatchString(entry.Harmless)) {
			lines[name] = entry.Line
		}
		if entry.Inner != nil {
			findHarmlessDeletion(entry.Inner, lines)
		}
	}
}
