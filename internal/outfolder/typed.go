package outfolder

import (
	"bytes"
	"fmt"
	"maps"
	"path"
	"strings"

	"github.com/stackferry/stackferry/internal/report"
	"github.com/stackferry/stackferry/internal/textfile"
	"github.com/stackferry/stackferry/internal/yamldoc"
)

// keepTypedValues sees to it that nothing is lost that the user typed into a file of
// parameters, as a runbook asks. No notice quotes a value.
func (u *update) keepTypedValues(current *report.Report, past past) error {
	stacks := byParameterFile(current.Stacks)
	u.generated = map[string]values{}
	for name := range stacks {
		// A form that cannot be parsed has no known values, so all in it count as typed.
		u.generated[name], _ = parseValues(u.write[name])
	}
	for _, name := range past.parameterFiles() {
		if !u.exists(name) {
			continue
		}
		stack, isWritten := stacks[name]
		var err error
		if isWritten {
			err = u.mergeTyped(name, stack, past)
		} else {
			u.leaveTyped(name, past)
		}
		if err != nil {
			return err
		}
	}
	return u.noteGenerated()
}

// typedIn returns the entries of a file that no run put there.
func (p past) typedIn(file string, entries values) values {
	typed := maps.Clone(entries)
	for name, entry := range entries {
		if p.generated[file].has(name, entry) || p.journal.Values[file].has(name, entry) {
			delete(typed, name)
		}
	}
	return typed
}

// leaveTyped spares a file that the new result lacks, if anything was typed into it. It
// stays on record, so that the values are taken up if its stack comes back.
func (u *update) leaveTyped(name string, past past) {
	if !u.spare[name] {
		data, readErr := u.root.ReadFile(name)
		entries, parseErr := parseValues(data)
		if readErr == nil && parseErr == nil && len(past.typedIn(name, entries)) == 0 {
			return
		}
		u.spare[name] = true
		u.noticef("%s is no part of this result, but is left for the values that were typed into it", u.shown(name))
	}
	u.generated[name] = past.generated[name]
}

// mergeTyped puts typed values into the new file. If any has no place there, the old file is copied.
func (u *update) mergeTyped(name string, stack report.Stack, past past) error {
	if !u.hasType(name, regularFile) {
		u.leaveAsItIs(name)
		u.noticef("%s is not a plain file, so it is left as it is; check that it has the values that the templates need", u.shown(name))
		return nil
	}
	old, err := u.root.ReadFile(name)
	if err != nil || bytes.Equal(old, u.write[name]) {
		return err
	}
	entries, err := parseValues(old)
	canMerge := err == nil && isList(textfile.Clean(old)) == isList(u.write[name])
	if !canMerge {
		const text = "%s is not JSON of the form that was written, so it is written anew; what it held is in %s"
		u.noticef(text, u.shown(name), u.copyAside(name, old))
		return nil
	}
	typed := past.typedIn(name, entries)
	if len(typed) == 0 {
		return nil
	}

	generated := u.generated[name]
	declared := u.declaredBy(stack)
	merged := values{}
	maps.Copy(merged, generated)
	var carried, overriding, homeless []string
	for _, parameter := range sortedKeys(typed) {
		switch {
		case generated.has(parameter, typed[parameter]):
			continue
		case generated[parameter] != nil:
			overriding = append(overriding, parameter)
		case declared[parameter]:
			carried = append(carried, parameter)
		default:
			homeless = append(homeless, parameter) // the service would refuse the file
			continue
		}
		merged[parameter] = typed[parameter]
	}
	if carried != nil {
		u.noticef("%s keeps the values that were typed for %s", u.shown(name), abridged(carried))
	}
	if overriding != nil {
		const text = "%s keeps its values for %s, although this run found others; to take those, delete the entries and run again"
		u.noticef(text, u.shown(name), abridged(overriding))
	}
	if homeless != nil {
		const text = "%s had values for %s, which the templates do not declare; they are in %s"
		u.noticef(text, u.shown(name), abridged(homeless), u.copyAside(name, old))
	}
	if merged.equal(entries) {
		u.leaveAsItIs(name)
		return nil
	}
	u.private[name] = true
	u.write[name], err = merged.encodeLike(u.write[name])
	return err
}

func (u *update) leaveAsItIs(name string) {
	delete(u.write, name)
	u.spare[name] = true
}

// declaredBy returns the names of the parameters that a stack's template and import steps declare.
func (u *update) declaredBy(stack report.Stack) map[string]bool {
	templates := []string{stack.Template}
	for _, step := range stack.Import.Steps {
		templates = append(templates, step.Template)
	}
	declared := map[string]bool{}
	for _, name := range templates {
		top, err := yamldoc.Parse(u.write[name], yamldoc.Options{JSON: true})
		if err != nil {
			continue // its values are then copied aside
		}
		for section, fault := range top.Entries(yamldoc.MergeDefaults) {
			if fault != nil || !strings.EqualFold(section.Key, sectionKey) {
				continue
			}
			for parameter := range section.Value.Entries(yamldoc.MergeDefaults) {
				declared[parameter.Key] = true
			}
		}
	}
	return declared
}

// copyAside adds a copy of a file under a free name, such as parameters.saved-1.json, and returns that as it is shown.
func (u *update) copyAside(name string, data []byte) string {
	extension := path.Ext(name)
	for n := 1; ; n++ {
		copyName := fmt.Sprintf("%s.saved-%d%s", strings.TrimSuffix(name, extension), n, extension)
		if !u.exists(copyName) && !u.writes(copyName) && !u.owned[copyName] {
			u.write[copyName] = data
			u.private[copyName] = true
			return u.shown(copyName)
		}
	}
}

// noteGenerated writes valuesFile, if it would say more than the report does.
func (u *update) noteGenerated() error {
	u.owned[valuesFile] = true
	needed := false
	for name, generated := range u.generated {
		needed = needed || len(generated) > 0 || u.spare[name]
	}
	if !needed {
		return nil
	}
	data, err := record{Values: u.generated}.encode()
	u.write[valuesFile] = data
	return err
}
