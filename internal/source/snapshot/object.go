// Package snapshot stores a file tree once, by content, and reads it back lazily.
//
// A snapshot is a Merkle tree. Each directory is one object that holds its small
// files; a larger file is an object of its own. An object's key is "files/" and
// its SHA-256, and a snapshot's id is the hash of its top directory.
//
// Through a Local store, a folder on this machine reads as a snapshot without being
// stored, and what was read of it can be stored afterwards.
package snapshot

import (
	"bytes"
	"crypto/sha256"
	"encoding/binary"
	"encoding/hex"
	"errors"
	"io/fs"
	"slices"
	"strings"
)

// magic starts a directory object and carries the format's version.
const magic = "stackferry directory 1\n"

type hash [sha256.Size]byte

func (h hash) String() string { return hex.EncodeToString(h[:]) }
func (h hash) key() string    { return "files/" + h.String() }

func parseID(id string) (h hash, ok bool) {
	b, err := hex.DecodeString(id)
	if err != nil || len(b) != len(h) {
		return h, false
	}
	return hash(b), true
}

// kind is stored, so its values are fixed.
type kind byte

const (
	kindInline       kind = iota // data is the content
	kindBlob                     // hash names the content
	kindDir                      // hash names the directory object
	kindLink                     // data is the target
	kindWithheldFile             // data says why it is not stored
	kindWithheldDir              // likewise
)

type entry struct {
	name       string
	kind       kind
	executable bool
	size       int64
	hash       hash
	data       []byte
	// disk stands in for hash in a folder that is read in place.
	disk *node
}

func (e *entry) mode() fs.FileMode {
	switch {
	case e.kind == kindDir || e.kind == kindWithheldDir:
		return fs.ModeDir | 0o755
	case e.kind == kindLink:
		return fs.ModeSymlink | 0o777
	case e.executable:
		return 0o755
	}
	return 0o644
}

// directory is a decoded object. It is shared, and never changed.
type directory struct {
	entries []entry // sorted by name
	listing hash    // of the names and kinds alone
	cost    int     // roughly, the bytes that it keeps in memory
}

func (d *directory) find(name string) *entry {
	i, ok := slices.BinarySearchFunc(d.entries, name, func(e entry, name string) int { return strings.Compare(e.name, name) })
	if !ok {
		return nil
	}
	return &d.entries[i]
}

// A stored entry starts with a header, whose fields lie at these offsets. The name and the data follow.
const (
	kindAt       = 0
	executableAt = kindAt + 1
	sizeAt       = executableAt + 1
	nameLengthAt = sizeAt + 8
	dataLengthAt = nameLengthAt + 4
	hashAt       = dataLengthAt + 4
	header       = hashAt + sha256.Size
)

// These are rough sizes in memory, beside the object's own bytes.
const (
	directoryCost = 256
	entryCost     = 128
)

func encode(entries []entry) []byte {
	size := len(magic)
	for _, e := range entries {
		size += header + len(e.name) + len(e.data)
	}
	b := append(make([]byte, 0, size), magic...)
	for _, e := range entries {
		var executable byte
		if e.executable {
			executable = 1
		}
		b = append(b, byte(e.kind), executable)
		b = binary.BigEndian.AppendUint64(b, uint64(e.size))
		b = binary.BigEndian.AppendUint32(b, uint32(len(e.name)))
		b = binary.BigEndian.AppendUint32(b, uint32(len(e.data)))
		b = append(b, e.hash[:]...)
		b = append(b, e.name...)
		b = append(b, e.data...)
	}
	return b
}

var errMalformed = errors.New("malformed directory object")

// decode keeps references to object.
func decode(object []byte) (*directory, error) {
	b, ok := bytes.CutPrefix(object, []byte(magic))
	if !ok {
		return nil, errors.New("not a directory in format 1; run the same version on all workers")
	}
	d := &directory{}
	previous := ""
	for len(b) > 0 {
		e, rest, ok := decodeEntry(b)
		if !ok || e.name <= previous {
			return nil, errMalformed
		}
		b = rest
		previous = e.name
		d.entries = append(d.entries, e)
	}
	d.listing = listingOf(d.entries)
	d.cost = directoryCost + cap(object) + entryCost*cap(d.entries)
	return d, nil
}

func listingOf(entries []entry) hash {
	var listing []byte
	for _, e := range entries {
		listing = append(listing, e.name...)
		listing = append(listing, 0)
		listing = binary.BigEndian.AppendUint32(listing, uint32(e.mode().Type()))
	}
	return sha256.Sum256(listing)
}

// decodeEntry reads the entry that starts b, and returns what follows it.
func decodeEntry(b []byte) (e entry, rest []byte, ok bool) {
	if len(b) < header {
		return entry{}, nil, false
	}
	body := b[header:]
	nameEnd := uint64(binary.BigEndian.Uint32(b[nameLengthAt:]))
	dataEnd := nameEnd + uint64(binary.BigEndian.Uint32(b[dataLengthAt:]))
	if dataEnd > uint64(len(body)) {
		return entry{}, nil, false
	}
	e = entry{
		name:       string(body[:nameEnd]),
		kind:       kind(b[kindAt]),
		executable: b[executableAt] == 1,
		size:       int64(binary.BigEndian.Uint64(b[sizeAt:])),
		hash:       hash(b[hashAt:header]),
		data:       body[nameEnd:dataEnd],
	}
	badName := e.name == "." || e.name == ".." || strings.ContainsAny(e.name, "/\x00")
	return e, body[dataEnd:], e.kind <= kindWithheldDir && !badName
}
