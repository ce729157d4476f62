package oracle

import (
	"slices"
	"strings"
	"unicode"
)

// A request and a template have their own names and nesting, and nothing maps one to the
// other. So a leaf is paired with one of the same value, by the best evidence first.

// plainName drops what the spellings of one name differ in: case, punctuation and the plural.
func plainName(name string) string {
	name = strings.Map(func(r rune) rune {
		if unicode.IsLetter(r) || unicode.IsDigit(r) {
			return unicode.ToLower(r)
		}
		return -1
	}, name)
	return strings.TrimSuffix(name, "s")
}

// name returns the last n names of a leaf's path, joined.
func (l leaf) name(n int) string {
	var joined string
	for _, step := range l.path[max(len(l.path)-n, 0):] {
		joined += plainName(step)
	}
	return joined
}

// vagueNames say nothing without the name above them, as in Monitoring.Enabled.
var vagueNames = []string{"value", "enabled", "statu", "arn", "name", "id"}

func (l leaf) fullName() string {
	if slices.Contains(vagueNames, l.name(1)) {
		return l.name(2)
	}
	return l.name(1)
}

func related(a, b string) bool { return strings.Contains(a, b) || strings.Contains(b, a) }

// evidence lists the reasons to take two leaves of the same value for one setting, the strongest first.
var evidence = []func(written, sent leaf) bool{
	func(w, s leaf) bool { return w.name(3) == s.name(3) },
	func(w, s leaf) bool { return w.name(2) == s.name(2) },
	func(w, s leaf) bool { return w.fullName() == s.fullName() },
	func(w, s leaf) bool { return w.name(1) == s.name(1) },
	func(w, s leaf) bool { return related(w.fullName(), s.fullName()) },
}

// pairing is the leaves of a template and of its requests that have no partner yet.
type pairing struct {
	written, sent []leaf
	// paired holds the sent leaves that have one.
	paired []leaf
}

// pair returns what is left of both sides.
func pair(written, sent []leaf) (onlyWritten, onlySent []leaf) {
	p := &pairing{written: slices.Clone(written), sent: slices.Clone(sent)}
	for _, agree := range evidence {
		// A text that is partly unknown would take any partner, so it chooses last.
		p.take(func(w, s leaf) bool { return !strings.Contains(w.text, unknown) && agree(w, s) })
	}
	for _, agree := range evidence {
		p.take(agree)
	}
	// A value alone is evidence, unless its name has another value on the other side:
	// two properties that were swapped would otherwise pass.
	p.take(func(w, s leaf) bool { return distinctive(w.text) && !namedIn(p.sent, w) && !namedIn(p.written, s) })

	// Each later call names the resource again, and some calls are made twice.
	repeats := func(s leaf) bool {
		return slices.ContainsFunc(p.paired, func(other leaf) bool {
			return other.text == s.text && (other.fullName() == s.fullName() || len(s.text) >= leastNameLength)
		})
	}
	return p.written, slices.DeleteFunc(p.sent, repeats)
}

// leastNameLength is that of a text that is taken for a name or an id wherever it is repeated.
const leastNameLength = 9

func (p *pairing) take(agree func(written, sent leaf) bool) {
	for i := 0; i < len(p.written); i++ {
		w := p.written[i]
		j := slices.IndexFunc(p.sent, func(s leaf) bool { return agree(w, s) && sameText(w.text, s.text) })
		if j < 0 {
			continue
		}
		p.paired = append(p.paired, p.sent[j])
		p.sent = slices.Delete(p.sent, j, j+1)
		p.written = slices.Delete(p.written, i, i+1)
		i--
	}
}

func namedIn(leaves []leaf, l leaf) bool {
	return slices.ContainsFunc(leaves, func(other leaf) bool { return other.fullName() == l.fullName() })
}
