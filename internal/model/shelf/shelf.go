// Package shelf keeps bytes for later, in a temporary file once there are many.
package shelf

import (
	"bufio"
	"bytes"
	"fmt"
	"io"
	"os"
	"sync"
)

// Room is how many bytes a shelf commonly keeps in memory. A job of fewer needs no file.
const Room = 8 << 20

// Item is bytes on a shelf. It can be read any number of times, until the shelf is closed.
type Item struct {
	at     io.ReaderAt
	offset int64
	size   int64
}

// Size returns the number of bytes.
func (i Item) Size() int64 { return i.size }

// Open returns a reader at the first byte.
func (i Item) Open() *io.SectionReader { return io.NewSectionReader(i.at, i.offset, i.size) }

// Between returns a part of the item, as an item.
func (i Item) Between(start, end int64) Item {
	return Item{at: i.at, offset: i.offset + start, size: end - start}
}

// Bytes reads the item into memory.
func (i Item) Bytes() ([]byte, error) {
	data := make([]byte, i.size)
	_, err := io.ReadFull(i.Open(), data)
	return data, err
}

// Shelf is safe for concurrent use.
type Shelf struct {
	mu   sync.Mutex
	room int
	file *os.File
	// end is the file's size.
	end int64
}

// New returns a shelf that keeps up to room bytes in memory.
func New(room int) *Shelf { return &Shelf{room: room} }

// Close removes the file.
func (s *Shelf) Close() {
	if s.file != nil {
		_ = s.file.Close() // nothing in it is needed any more
		_ = os.Remove(s.file.Name())
	}
}

// Put keeps data, which the caller must not change afterwards.
func (s *Shelf) Put(data []byte) (Item, error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if len(data) <= s.room {
		return s.inMemory(data), nil
	}
	start := s.end
	err := s.append(data)
	return s.since(start), err
}

// Write keeps what fill writes. Meanwhile, items can be read but none can be added.
func (s *Shelf) Write(fill func(io.Writer) error) (Item, error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	start := s.end
	w := &writer{shelf: s}
	buffered := bufio.NewWriterSize(w, writeBytes)
	if err := fill(buffered); err != nil {
		return Item{}, err
	}
	if err := buffered.Flush(); err != nil {
		return Item{}, err
	}
	if w.spilled {
		return s.since(start), nil
	}
	return s.inMemory(w.held.Bytes()), nil
}

// writeBytes is how much is written to the file at a time.
const writeBytes = 64 << 10

func (s *Shelf) inMemory(data []byte) Item {
	s.room -= len(data)
	return Item{at: bytes.NewReader(data), size: int64(len(data))}
}

func (s *Shelf) since(start int64) Item {
	return Item{at: s.file, offset: start, size: s.end - start}
}

func (s *Shelf) append(data []byte) error {
	if s.file == nil {
		file, err := os.CreateTemp("", "stackferry-shelf-")
		if err != nil {
			return noSpace(err)
		}
		s.file = file
		// Where an open file can be removed, even a process that is killed leaves none behind.
		_ = os.Remove(file.Name())
	}
	n, err := s.file.Write(data)
	s.end += int64(n)
	if err != nil {
		return noSpace(err)
	}
	return nil
}

func noSpace(err error) error {
	return fmt.Errorf("a large result needs a temporary file; set TMPDIR to a folder with room: %w", err)
}

// writer holds bytes until they outgrow the shelf's room, and then moves them all to the file.
type writer struct {
	shelf   *Shelf
	held    bytes.Buffer
	spilled bool
}

func (w *writer) Write(data []byte) (int, error) {
	if !w.spilled && w.held.Len()+len(data) <= w.shelf.room {
		w.held.Write(data)
		return len(data), nil
	}
	if !w.spilled {
		if err := w.shelf.append(w.held.Bytes()); err != nil {
			return 0, err
		}
		w.spilled = true
		w.held = bytes.Buffer{}
	}
	if err := w.shelf.append(data); err != nil {
		return 0, err
	}
	return len(data), nil
}
