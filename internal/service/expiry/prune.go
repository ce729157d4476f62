package expiry

import (
	"cmp"
	"errors"
	"io/fs"
	"maps"
	"os"
	"path"
	"regexp"
	"slices"
	"strings"
	"time"
)

// The user may have chosen a folder that holds other things, so only names that a store gives are pruned.
var (
	// artifactName matches a hash, or a write that never finished.
	artifactName = regexp.MustCompile(`^([0-9a-f]{64}|\.stackferry-tmp-\w+)$`)
	jobName      = regexp.MustCompile(`^\d{8}-\d{6}-[a-z2-7]{10}`)
)

var prunedFolders = slices.Concat(artifactFolders, []string{pinsFolder, jobsFolder})

// isEmpty reports whether a store has none of the folders that are pruned.
func isEmpty(files fs.FS) bool {
	return !slices.ContainsFunc(prunedFolders, func(folder string) bool {
		_, err := fs.Stat(files, path.Clean(folder))
		return !errors.Is(err, fs.ErrNotExist)
	})
}

// unit is what is removed as one: an artifact, or a job with its retries.
type unit struct {
	files    []string
	bytes    int64
	modified time.Time
}

// prune removes units, the oldest first, until the rest are within bounds. It spares those written after a time.
func prune(root *os.Root, bounds Bounds, spareAfter time.Time) error {
	units, err := survey(root.FS())
	if err != nil {
		return err
	}
	var total int64
	for _, u := range units {
		total += u.bytes
	}
	var faults []error
	for _, u := range units {
		fits := total <= bounds.Bytes && time.Since(u.modified) <= bounds.Age
		if fits || u.modified.After(spareAfter) {
			break
		}
		faults = append(faults, u.remove(root))
		total -= u.bytes
	}
	return errors.Join(faults...)
}

// survey returns the units of a store, the oldest first.
func survey(files fs.FS) ([]*unit, error) {
	units := map[string]*unit{}
	visit := func(key string, entry fs.DirEntry, err error) error {
		if errors.Is(err, fs.ErrNotExist) {
			return nil
		}
		if err != nil {
			return err
		}
		name := unitOf(key)
		if name == "" || !entry.Type().IsRegular() {
			return nil
		}
		info, err := entry.Info()
		if err != nil {
			return err
		}
		units[name] = cmp.Or(units[name], &unit{})
		units[name].add(key, info)
		return nil
	}
	for _, folder := range prunedFolders {
		if err := fs.WalkDir(files, path.Clean(folder), visit); err != nil {
			return nil, err
		}
	}
	return slices.SortedFunc(maps.Values(units), func(a, b *unit) int { return a.modified.Compare(b.modified) }), nil
}

// unitOf names the unit that a key belongs to, or returns "" for one that is never pruned.
func unitOf(key string) string {
	if rest, ok := strings.CutPrefix(key, jobsFolder); ok {
		return jobName.FindString(rest)
	}
	if artifactName.MatchString(path.Base(key)) {
		return key
	}
	return ""
}

func (u *unit) add(key string, info fs.FileInfo) {
	u.bytes += info.Size()
	if info.ModTime().After(u.modified) {
		u.modified = info.ModTime()
	}
	// A manifest goes first, so that none ever names a missing file.
	if path.Base(key) == "manifest" {
		u.files = slices.Insert(u.files, 0, key)
		return
	}
	u.files = append(u.files, key)
}

// remove deletes the unit's files, and the folders that this leaves empty.
func (u *unit) remove(root *os.Root) error {
	for _, key := range u.files {
		if err := root.Remove(key); err != nil {
			return err
		}
		for dir := path.Dir(key); strings.Contains(dir, "/"); dir = path.Dir(dir) {
			if root.Remove(dir) != nil { // it holds more
				break
			}
		}
	}
	return nil
}
