package pipeline

import (
	"context"
	"crypto/rand"
	"encoding/base64"
	"encoding/json"
	"errors"
	"fmt"
	"time"

	"github.com/nats-io/nats.go/jetstream"
)

// A job's state is a set of small entries in the bucket:
//
//	JOB.record.request            the request key
//	JOB.record.fate               whether the job is cancelled or will be published
//	JOB.record.STAGE.ROOT.SHARD   how a task ended; written once
//	JOB.tries.STAGE.ROOT.SHARD    the attempts at a task that needed several
//	JOB.parts.LIST.PAGE           the parts that a record refers to; written once
//	JOB.done.GROUP.LEVEL.NODE     which parts have ended; see markDone
//
// A member of a batch has mINDEX. before STAGE and GROUP.
//
// Records and sets are written conditionally, so a read from a replica that is
// behind can repeat work but cannot lose any.

// format is the version of every message and entry.
const format = 1

// pageBytes bounds the text in a page of parts, so that it stays under the
// server's 1 MiB limit even if JSON spends six bytes on each one.
const pageBytes = 128 << 10

// contestPause is how long to leave a key to another's write before asking again.
const contestPause = 5 * time.Millisecond

// ticket is a message in the queue. It is the same size for any size of job.
type ticket struct {
	Job    string `json:"job"`
	Member place  `json:"member,omitzero"`
	Stage  Stage  `json:"stage"`
	Root   place  `json:"root,omitzero"`
	Shard  place  `json:"shard,omitzero"`
	Key    string `json:"key,omitempty"`
}

// place locates a part among its siblings.
type place struct {
	Name  string `json:"name"`
	Index int    `json:"index"`
	Of    int    `json:"of"`
}

// record is how a task ended. The request's record has only a Key.
type record struct {
	Stage   Stage  `json:"stage,omitempty"`
	Name    string `json:"name,omitempty"`
	Key     string `json:"key,omitempty"`
	Failure string `json:"failure,omitempty"`
	Final   bool   `json:"final,omitempty"`
	Parts   int    `json:"parts,omitempty"`
	List    string `json:"list,omitempty"`
	// Batch says that the parts are members, and Member names the one that the task was for.
	Batch     bool   `json:"batch,omitempty"`
	Member    string `json:"member,omitempty"`
	Cancelled bool   `json:"cancelled,omitempty"`
}

// endsRoot reports whether the record is its root's outcome.
func (r record) endsRoot() bool {
	return r.Stage == Merge || (r.Stage == Mount && (r.Final || r.Failure != ""))
}

// jobKey encodes the id, as the bucket allows few characters in a key.
func jobKey(job, format string, args ...any) string {
	return base64.RawURLEncoding.EncodeToString([]byte(job)) + "." + fmt.Sprintf(format, args...)
}

func requestRecordKey(job string) string { return jobKey(job, "record.request") }

func recordKey(job string, stage Stage, root, shard int) string {
	return jobKey(job, "record.%s.%d.%d", stage, root, shard)
}

func (t ticket) recordKey() string { return t.sibling(t.Stage, t.Root.Index, t.Shard.Index) }

type envelope[T any] struct {
	Format int `json:"format"`
	Body   T   `json:"body"`
}

func encode[T ticket | record | tries | []Part | uint64 | offer | claim | grant](body T) []byte {
	data, _ := json.Marshal(envelope[T]{format, body}) // These types always encode.
	return data
}

func decode[T any](data []byte) (T, error) {
	var e envelope[T]
	err := json.Unmarshal(data, &e)
	if err == nil && e.Format != format {
		err = fmt.Errorf("it has format %d, and this program reads format %d", e.Format, format)
	}
	return e.Body, err
}

// record returns a record that must have been written by now.
func (p *Pipeline) record(ctx context.Context, key string) (record, error) {
	r, _, err := readWritten[record](ctx, p, key)
	return r, err
}

// settle stores r unless the key has a record already, and returns the one that stands.
func (p *Pipeline) settle(ctx context.Context, key string, r record) (record, error) {
	for {
		_, err := p.kv.Create(ctx, key, encode(r))
		if err == nil {
			return r, nil
		}
		if !errors.Is(err, jetstream.ErrKeyExists) {
			return record{}, fmt.Errorf("write job state %s: %w", key, err)
		}
		standing, err := p.record(ctx, key)
		if !errors.Is(err, jetstream.ErrKeyNotFound) {
			return standing, err
		}
		// A cluster also refuses a key while another's write to it is under way, which may yet fail.
		time.Sleep(contestPause)
	}
}

// accept makes the job of a Fetch ticket known, and returns its request key.
func (p *Pipeline) accept(ctx context.Context, t ticket) (string, error) {
	r, err := p.settle(ctx, requestRecordKey(t.Job), record{Key: t.Key})
	return r.Key, err
}

// saveParts stores parts in pages and returns the name of the list. The name is
// new each time, so two attempts at a task cannot mix their answers.
func (p *Pipeline) saveParts(ctx context.Context, job string, parts []Part) (string, error) {
	if len(parts) == 0 {
		return "", nil
	}
	const overhead = len(`{"Name":"","Key":""},`)
	list := rand.Text()
	for page := 0; len(parts) > 0; page++ {
		n := 0
		for size := 0; n < len(parts) && size < pageBytes; n++ {
			size += len(parts[n].Name) + len(parts[n].Key) + overhead
		}
		if _, err := p.kv.Put(ctx, jobKey(job, "parts.%s.%d", list, page), encode(parts[:n])); err != nil {
			return "", fmt.Errorf("write a list of parts: %w", err)
		}
		parts = parts[n:]
	}
	return list, nil
}

func (p *Pipeline) loadParts(ctx context.Context, job string, r record) ([]Part, error) {
	parts := make([]Part, 0, r.Parts)
	for page := 0; len(parts) < r.Parts; page++ {
		more, _, err := readWritten[[]Part](ctx, p, jobKey(job, "parts.%s.%d", r.List, page))
		if err != nil {
			return nil, err
		}
		parts = append(parts, more...)
	}
	return parts, nil
}

// markDone notes that a part has ended, and reports whether all of its group
// have. It is true for the last part to end, and again if that call is repeated.
//
// The group is a tree of 64-bit sets in which a full node sets a bit in its
// parent, so a part costs a few small writes however large the group is.
// Neighbouring parts, which tend to end together, go to different nodes.
func (p *Pipeline) markDone(ctx context.Context, t ticket, group string, at place) (bool, error) {
	const width = 64
	index, count := at.Index, at.Of
	for level := 0; count > 1; level++ {
		nodes := (count + width - 1) / width
		node, bit := index%nodes, index/nodes
		members := (count - node + nodes - 1) / nodes
		set, err := p.setBit(ctx, jobKey(t.Job, "done.%s.%d.%d", group, level, node), bit)
		if err != nil {
			return false, err
		}
		p.reached(marked, t)
		if set != ^uint64(0)>>(width-members) {
			return false, nil
		}
		index, count = node, nodes
	}
	return true, nil
}

func (p *Pipeline) setBit(ctx context.Context, key string, bit int) (uint64, error) {
	read := readAny[uint64]
	for {
		old, revision, err := read(ctx, p, key)
		if err != nil && !errors.Is(err, jetstream.ErrKeyNotFound) {
			return 0, err
		}
		set := old | 1<<bit
		if set == old {
			return set, nil
		}
		// At revision 0 the update succeeds only if the key is still missing.
		_, err = p.kv.Update(ctx, key, encode(set), revision)
		if err == nil {
			return set, nil
		}
		if !errors.Is(err, jetstream.ErrKeyRevisionMismatch) {
			return 0, fmt.Errorf("write job state %s: %w", key, err)
		}
		// The replica may be behind, and would then give the same revision again.
		read = readLatest[uint64]
	}
}
