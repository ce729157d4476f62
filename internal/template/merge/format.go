package merge

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/stackferry/stackferry/internal/target/spec"
)

// format is that of the merged template, and so of all the inputs.
type format struct {
	*spec.TemplateFormat
	version string
	// reason says, for messages, what decided on it.
	reason string
}

// formatOf gives templates of merge.py's day its fixed version, and others the latest of
// their own. Templates of different formats are an error.
func formatOf(inputs []input, hot bool) (format, error) {
	f, err := declaredFormat(inputs, hot)
	if err != nil {
		return format{}, err
	}
	if f.TemplateFormat == nil {
		f = apparentFormat(inputs)
	}
	if f.OldVersion != "" && dated(f.version) <= f.LastOldVersion {
		f.version = f.OldVersion
	}
	return f, f.checkSections(inputs)
}

// declaredFormat goes by --hot and the version lines. Its result is empty if they do not say.
func declaredFormat(inputs []input, hot bool) (format, error) {
	var f format
	if hot {
		f = format{TemplateFormat: formats.HOT, reason: "--hot is given"}
	}
	var errs []error
	for _, in := range inputs {
		for _, candidate := range formats.All {
			line := in.doc.Get(candidate.VersionKey)
			decided := f.TemplateFormat != nil
			switch {
			case line == nil:
			case candidate == formats.Legacy && f.TemplateFormat != formats.HOT:
				// Its line decides nothing, and conflicts only with HOT.
			case decided && f.TemplateFormat != candidate:
				errs = append(errs, fmt.Errorf("%s has %s, but %s; merge templates of one format", in.path, candidate.VersionKey, f.reason))
			case !decided || dated(line.Text) > dated(f.version):
				f = format{TemplateFormat: candidate, version: line.Text, reason: in.path + " has " + candidate.VersionKey}
			}
		}
	}
	return f, errors.Join(errs...)
}

// apparentFormat goes by how the sections are spelled.
func apparentFormat(inputs []input) format {
	for _, in := range inputs {
		for _, key := range namedSections(formats.HOT) {
			if in.doc.Get(key) != nil {
				return format{TemplateFormat: formats.HOT, reason: in.path + " is HOT"}
			}
		}
	}
	return format{TemplateFormat: formats.Legacy, reason: "no template is HOT"}
}

// dated returns a version as a date, by which versions can be compared.
func dated(version string) string { return cmp.Or(formats.HOT.Releases[version], version) }

// checkSections reports each section that is spelled as in another format.
func (f format) checkSections(inputs []input) error {
	var errs []error
	for _, in := range inputs {
		for _, key := range in.doc.Keys {
			if want := f.namedSection(key); want != "" && want != key {
				errs = append(errs, fmt.Errorf("%s has a section %s, but %s, which calls for %s; merge templates of one format", in.path, key, f.reason, want))
			}
		}
	}
	return errors.Join(errs...)
}

// namedSections lists the sections that must be mappings of names to declarations.
func namedSections(f *spec.TemplateFormat) []string {
	return []string{f.Parameters, f.Resources, f.Outputs, f.Conditions, f.Mappings}
}

// namedSection returns the format's spelling of the named section that a key is in any case, or "".
func (f format) namedSection(key string) string {
	lower := strings.ToLower(key)
	for _, own := range namedSections(f.TemplateFormat) {
		if strings.ToLower(own) == lower {
			return own
		}
	}
	return ""
}

func isVersionKey(key string) bool {
	return slices.ContainsFunc(formats.All, func(f *spec.TemplateFormat) bool { return f.VersionKey == key })
}
