package oracle

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/stackferry/stackferry/internal/mapping/rule"
	"github.com/stackferry/stackferry/internal/model/value"
	"github.com/stackferry/stackferry/internal/schema"
	"github.com/stackferry/stackferry/rules"
)

// Kind says on which side a finding lies.
type Kind string

// The first three are also the keys by which a rule accepts a finding.
const (
	// Sent is in a request and not in the template, and Written the reverse.
	Sent    Kind = "Sent"
	Written Kind = "Written"
	// ReadBack is an attribute for which other resources get another value than the state has.
	ReadBack Kind = "ReadBack"
	// Refused is an error of the conversion. It is not silent, but nothing is compared.
	Refused Kind = "Refused"
	// Stale is a difference that a rule accepts and that is not there.
	Stale Kind = "Stale"
)

// Finding is a difference that a rule does not explain.
type Finding struct {
	Kind Kind
	// Text is PATH=VALUE, or a message.
	Text string
	// Variants names those in which it shows.
	Variants []string
}

func (f Finding) String() string {
	return fmt.Sprintf("%s: %s  (%s)", f.Kind, f.Text, strings.Join(f.Variants, " "))
}

// Compare converts each variant of a recording, and lists the differences that checked does not accept.
func Compare(r *Recording, set *rules.Set, checked rule.Checked) ([]Finding, error) {
	j := &judge{checked: checked, used: map[string]bool{}}
	for _, v := range r.Variants {
		if v.Skipped != "" {
			continue
		}
		c, err := Convert(r.Type, v, set)
		if err != nil {
			return nil, fmt.Errorf("%s %s: %w", r.Type, v.Name, err)
		}
		j.variant = v.Name
		for _, d := range c.Errors {
			j.add(Refused, d.Attribute+": "+d.Message)
		}
		if c.Errors == nil {
			j.compareRequests(c, v)
			j.compareState(c, v)
		}
	}
	j.findStale()
	slices.SortStableFunc(j.findings, func(a, b Finding) int { return cmp.Compare(a.Kind, b.Kind) })
	return j.findings, nil
}

// judge gathers the findings of one type.
type judge struct {
	checked rule.Checked
	variant string
	// used holds the entries of checked that have accepted something.
	used     map[string]bool
	findings []Finding
}

func (j *judge) add(kind Kind, text string) {
	i := slices.IndexFunc(j.findings, func(f Finding) bool { return f.Kind == kind && f.Text == text })
	if i < 0 {
		i = len(j.findings)
		j.findings = append(j.findings, Finding{Kind: kind, Text: text})
	}
	if !slices.Contains(j.findings[i].Variants, j.variant) {
		j.findings[i].Variants = append(j.findings[i].Variants, j.variant)
	}
}

func entriesFor(d rule.Difference) map[Kind][]string {
	return map[Kind][]string{Sent: d.Sent, Written: d.Written, ReadBack: d.ReadBack}
}

// accepts reports whether the rule has a reason for a difference.
func (j *judge) accepts(kind Kind, l leaf) bool {
	for _, d := range j.checked.Differences {
		for _, entry := range entriesFor(d)[kind] {
			path, text, hasText := strings.Cut(entry, "=")
			if l.endsIn(path) && (!hasText || text == l.text) {
				j.used[string(kind)+" "+entry] = true
				return true
			}
		}
	}
	return false
}

// endsIn reports whether a leaf's path ends in some names. A last name of * stands for all that lies below.
func (l leaf) endsIn(names string) bool {
	path := "." + strings.Join(l.path, ".")
	if above, ok := strings.CutSuffix(names, ".*"); ok {
		return strings.Contains(path+".", "."+above+".")
	}
	return strings.HasSuffix(path, "."+names)
}

func (j *judge) findStale() {
	j.variant = "none"
	for _, d := range j.checked.Differences {
		for _, kind := range []Kind{Sent, Written, ReadBack} {
			for _, entry := range entriesFor(d)[kind] {
				if key := string(kind) + " " + entry; !j.used[key] {
					j.add(Stale, key)
				}
			}
		}
	}
	for _, name := range slices.Sorted(maps.Keys(j.checked.Renamed)) {
		if !j.used["Renamed "+name] {
			j.add(Stale, "Renamed "+name)
		}
	}
}

func (j *judge) compareRequests(c *Converted, v Variant) {
	written, defaults := c.written(v)
	var sent []leaf
	var segments []string
	for _, r := range v.Requests {
		segments = append(segments, r.Path...)
		for _, parameter := range r.Parameters {
			sent = append(sent, j.renamed(parseLeaf(r.Call+"."+parameter)))
		}
	}
	onlyWritten, onlySent := pair(written, sent)
	for _, l := range onlyWritten {
		inURL := slices.ContainsFunc(segments, func(segment string) bool { return sameText(l.text, segment) })
		if l.text != unknown && !inURL && !defaults.has(l) && !j.accepts(Written, l) {
			j.add(Written, l.String())
		}
	}
	identities := v.identities(c.unit.Parts == nil)
	for _, l := range onlySent {
		if !identities[l.text] && !defaults.has(l) && !j.accepts(Sent, l) {
			j.add(Sent, l.String())
		}
	}
}

// renamed gives a parameter the name of its property, where the rule says what that is.
func (j *judge) renamed(l leaf) leaf {
	for _, name := range slices.Sorted(maps.Keys(j.checked.Renamed)) {
		if l.endsIn(name) {
			j.used["Renamed "+name] = true
			return leaf{path: append(l.path[:1:1], strings.Split(j.checked.Renamed[name], ".")...), text: l.text}
		}
	}
	return l
}

// identities holds the texts by which a call only says which resource it is about: the
// subject's own ids and, if it is folded into another resource, that one's.
func (v Variant) identities(folded bool) map[string]bool {
	texts := map[string]bool{}
	for name, attribute := range v.State {
		text, _ := attribute.(string)
		if name == "id" || name == "arn" || name == "url" || name == "name" && strings.HasPrefix(text, "terraform-") {
			texts[text] = true
		}
	}
	for _, attribute := range v.Others {
		if text, ok := attribute.(string); ok && folded {
			texts[text] = true
		}
	}
	return texts
}

// written returns the leaves of all that the subject puts into the template, and the
// defaults that the service's schema gives for its resources.
func (c *Converted) written(v Variant) ([]leaf, defaults) {
	var leaves []leaf
	known := defaults{}
	add := func(resourceType string, properties *value.Value) {
		name := resourceType[strings.LastIndex(resourceType, ":")+1:]
		leaves = append(leaves, leavesOf(plain(properties, v.Others), []string{name})...)
		if t := schema.Open("cloudformation").Type(resourceType); t != nil && t.Body != nil {
			known.collect(t.Body, nil)
		}
	}
	for _, part := range c.unit.Parts {
		add(part.Type, part.Properties)
	}
	if c.unit.Parts == nil && c.unit.Patches != nil {
		for _, host := range c.unit.Patches[0].Hosts {
			add(host.Type, host.Properties)
		}
	}
	return leaves, known
}

// defaults holds a service's own default of each property, by its fullName. It makes no
// difference whether such a value is sent, written or left out.
type defaults map[string]string

func (d defaults) collect(node *schema.Node, path []string) {
	if node.Default != nil {
		d[leaf{path: path}.fullName()] = *node.Default
	}
	if node.Elem != nil {
		d.collect(node.Elem, path)
	}
	for _, name := range slices.Sorted(maps.Keys(node.Fields)) {
		d.collect(node.Fields[name], append(slices.Clip(path), name))
	}
}

func (d defaults) has(l leaf) bool {
	text, ok := d[l.fullName()]
	return ok && sameText(text, l.text)
}

// compareState holds what other resources would read of the subject against its state.
func (j *judge) compareState(c *Converted, v Variant) {
	if v.Failed != "" { // the state is then only what was planned
		return
	}
	for _, name := range slices.Sorted(maps.Keys(c.reads)) {
		ours := c.reads[name]
		if ours.Kind == value.Ref && ours.Instance() == c.unit.Address {
			ours = cmp.Or(c.unit.Exports.Get(ours.Keys[0]), value.Nil)
		}
		theirs := leavesOf(v.State[name], []string{name})
		for _, l := range leavesOf(plain(ours, v.Others), []string{name}) {
			if other, differs := contradiction(l, theirs); differs && !j.accepts(ReadBack, l) {
				j.add(ReadBack, l.String()+", and the state has "+other)
			}
		}
	}
}

// contradiction returns what the state has at a leaf's path, if that is not its value. An
// empty value there says nothing, as the emulator forgets much of what it is sent.
func contradiction(ours leaf, state []leaf) (string, bool) {
	var others []string
	for _, l := range state {
		switch {
		case !slices.Equal(l.path, ours.path):
		case sameText(ours.text, l.text):
			return "", false
		case l.text != "0" && l.text != "false":
			others = append(others, l.text)
		}
	}
	return strings.Join(others, ", "), others != nil
}
