package stages

import (
	"bytes"
	"context"
	"crypto/sha256"
	"encoding/hex"
	"encoding/json"
	"fmt"
	"strings"

	"golang.org/x/sync/errgroup"

	"github.com/stackferry/stackferry/pipeline"
	"github.com/stackferry/stackferry/storage"
)

// The store holds:
//
//	files/HASH                   snapshots of repositories
//	inputs/KIND/HASH             what a job was given, by content
//	builds/BUILD/KIND/HASH       what one build of the program made of it
//	builds/BUILD/cache/ROOT/HASH the files that a root read, and its result
//	jobs/JOB/files/PATH          what a job published
//	jobs/JOB/manifest            the list of those, written last
//	latest/HOST/PATH/@BRANCH/    the newest results of a watched branch
//
// An artifact is a line with its format, a line of JSON, and then any bytes.
// The format changes with the meaning of any artifact's fields.
const artifactFormat = "stackferry artifact 1\n"

func encode(header any, body []byte) []byte {
	line, err := json.Marshal(header)
	if err != nil {
		panic(err) // headers hold only plain data
	}
	return bytes.Join([][]byte{[]byte(artifactFormat), line, {'\n'}, body}, nil)
}

func digest(data []byte) string {
	sum := sha256.Sum256(data)
	return hex.EncodeToString(sum[:])
}

// digestOf hashes plain data together with the format.
func digestOf(inputs ...any) string { return digest(encode(inputs, nil)) }

// save stores an artifact under folder by its content, and returns its key.
func save(ctx context.Context, store storage.Store, folder string, header any, body []byte) (string, error) {
	data := encode(header, body)
	key := folder + "/" + digest(data)
	return key, store.Put(ctx, key, data)
}

// savePlan stores a plan as it was given, with no header: it may be too large to copy.
func savePlan(ctx context.Context, store storage.Store, data []byte) (string, error) {
	key := "inputs/plans/" + digest(data)
	return key, store.Put(ctx, key, data)
}

// load reads an artifact's JSON into header, and returns the bytes that follow.
func load(ctx context.Context, store storage.Store, key string, header any) ([]byte, error) {
	data, err := store.Get(ctx, key)
	if err != nil {
		return nil, err
	}
	rest, ok := bytes.CutPrefix(data, []byte(artifactFormat))
	line, body, whole := bytes.Cut(rest, []byte{'\n'})
	if !ok || !whole || json.Unmarshal(line, header) != nil {
		return nil, unreadable(key)
	}
	return body, nil
}

func unreadable(key string) error {
	return pipeline.Permanent(fmt.Errorf("the artifact %s is damaged or of another format; run one version of submit and the workers, or delete it", key))
}

// folder is where this build keeps one kind of artifact.
func (h *Handler) folder(kind string) string { return "builds/" + h.build + "/" + kind }

// made reports whether this build made the artifact at key.
func (h *Handler) made(key string) bool { return strings.HasPrefix(key, h.folder("")) }

// transferGroup runs as many functions at once as a task may move objects.
func transferGroup(ctx context.Context) (*errgroup.Group, context.Context) {
	group, ctx := errgroup.WithContext(ctx)
	group.SetLimit(transfers)
	return group, ctx
}

// inParallel calls do for each item, several at a time, until one fails.
func inParallel[E any](ctx context.Context, items []E, do func(context.Context, int, E) error) error {
	group, ctx := transferGroup(ctx)
	for i, item := range items {
		group.Go(func() error { return do(ctx, i, item) })
	}
	return group.Wait()
}
