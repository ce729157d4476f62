package schema

import (
	"embed"
	"fmt"
	"io"
	"maps"
	"slices"
	"strings"
	"sync"
)

//go:embed data/*.zip
var archives embed.FS

// catalogs holds one Catalog for each archive, by the archive's name.
var catalogs = sync.OnceValue(func() map[string]*Catalog {
	files, _ := archives.ReadDir("data") // it is embedded, so it is there
	byName := make(map[string]*Catalog, len(files))
	for _, file := range files {
		name := strings.TrimSuffix(file.Name(), ".zip")
		byName[name] = &Catalog{name: name}
	}
	return byName
})

// Catalog holds the types of one provider or stack service. It is safe for
// concurrent use, and a nil Catalog is empty.
//
// The archives are part of the program and the tests decode all of them, so a
// damaged one is a broken build and causes a panic.
type Catalog struct {
	name  string
	once  sync.Once
	types map[string]func() *Type
}

// Open returns the catalog of a stack service or a provider, or nil if the data
// folder has no archive of that name. Each type is decoded when it is first asked for.
func Open(name string) *Catalog { return catalogs()[name] }

// Type returns the named type, or nil if it is unknown. A provider's data
// source is named "data.TYPE". The result is shared and must not be changed.
func (c *Catalog) Type(name string) *Type {
	if load := c.index()[name]; load != nil {
		return load()
	}
	return nil
}

// Names returns the names of all types in order, in a slice of the caller's own.
func (c *Catalog) Names() []string { return slices.Sorted(maps.Keys(c.index())) }

// index returns a loader for each type, by name.
func (c *Catalog) index() map[string]func() *Type {
	if c == nil {
		return nil
	}
	c.once.Do(c.readIndex)
	return c.types
}

func (c *Catalog) readIndex() {
	file, err := archives.Open("data/" + c.name + ".zip")
	c.must(err)
	info, err := file.Stat()
	c.must(err)
	// Embedded files are documented to implement io.ReaderAt.
	entries, err := readArchive(file.(io.ReaderAt), info.Size())
	c.must(err)
	c.types = make(map[string]func() *Type, len(entries))
	for _, entry := range entries {
		c.types[entry.Name] = sync.OnceValue(func() *Type {
			t, err := readEntry(entry)
			c.must(err)
			return t
		})
	}
}

func (c *Catalog) must(err error) {
	if err != nil {
		panic(fmt.Errorf("embedded schema %s.zip: %w; make it again with rulegen distil", c.name, err))
	}
}
