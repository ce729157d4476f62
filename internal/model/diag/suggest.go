package diag

import (
	"fmt"

	"github.com/agext/levenshtein"
)

const (
	// A name may be one edit from a suggestion, and one more for every bytesPerEdit, up to maxEdits.
	bytesPerEdit = 3
	maxEdits     = 4
	// Comparing is quadratic, so a longer name gets no suggestion.
	maxNameLength = 200
	// maxBytesPerEdit is how far one edit of a character can change a name's length, short of the rarest characters.
	maxBytesPerEdit = 3
)

// DidYouMean returns a clause that suggests the nearest of names, or "" if none is near.
// Of those that are equally near it takes the first in the alphabet, whatever their order.
func DidYouMean(name string, names []string) string {
	if len(name) > maxNameLength {
		return ""
	}
	best := ""
	least := min(len(name)/bytesPerEdit+1, maxEdits) + 1
	for _, candidate := range names {
		gap := max(len(name)-len(candidate), len(candidate)-len(name))
		if gap > maxBytesPerEdit*least {
			continue
		}
		distance := levenshtein.Distance(name, candidate, nil)
		winsTie := distance == least && candidate < best
		if distance < least || winsTie {
			best = candidate
			least = distance
		}
	}
	if best == "" {
		return ""
	}
	return fmt.Sprintf(" (did you mean %q?)", best)
}
