// Package snapshot stores a file tree once, by content, and reads it back lazily.
//
// A snapshot is a Merkle tree. Each directory is one object that holds its small
// files; a larger file is an object of its own. An object's key is "files/" and
// its SHA-256, and a snapshot's id is the hash of its top directory.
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

// header is the fixed start of a stored entry: kind, executable, size, length
// of the name, length of the data, hash. The name and the data follow.
const header = 1 + 1 + 8 + 4 + 4 + sha256.Size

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
		b = append(append(append(b, e.hash[:]...), e.name...), e.data...)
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
	var listing []byte
	previous := ""
	for len(b) > 0 {
		if len(b) < header {
			return nil, errMalformed
		}
		e := entry{kind: kind(b[0]), executable: b[1] == 1, size: int64(binary.BigEndian.Uint64(b[2:])), hash: hash(b[18:header])}
		name, data := uint64(binary.BigEndian.Uint32(b[10:])), uint64(binary.BigEndian.Uint32(b[14:]))
		if b = b[header:]; name+data > uint64(len(b)) {
			return nil, errMalformed
		}
		e.name, e.data, b = string(b[:name]), b[name:name+data], b[name+data:]
		if e.kind > kindWithheldDir || e.name <= previous || e.name == "." || e.name == ".." || strings.ContainsAny(e.name, "/\x00") {
			return nil, errMalformed
		}
		previous = e.name
		d.entries = append(d.entries, e)
		listing = binary.BigEndian.AppendUint32(append(append(listing, e.name...), 0), uint32(e.mode().Type()))
	}
	d.listing = sha256.Sum256(listing)
	d.cost = 256 + cap(object) + 128*cap(d.entries)
	return d, nil
}
