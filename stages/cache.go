package stages

import (
	"cmp"
	"context"
	"slices"
	"strings"

	"github.com/stackferry/stackferry/internal/source/snapshot"
	"github.com/stackferry/stackferry/storage"
)

// maxCandidates is how many of a root's latest results are tried against a snapshot.
const maxCandidates = 16

// cacheEntry says that any snapshot that answers Reads alike gives the root this Result.
type cacheEntry struct {
	Reads  []snapshot.Read
	Result string
	// The entry holds after either placement: the one that the root was given, which
	// may be empty, and the one that it made. So a push reuses the last push's results.
	Previous, Settled string
}

func (e cacheEntry) follows(previous string) bool {
	return previous == e.Previous || previous != "" && previous == e.Settled
}

func isCacheEntry(key string) bool { return strings.Contains(key, "/cache/") }

// cacheFolder is where a root's cache entries are.
func (h *Handler) cacheFolder(r root) string {
	keyed := r.Options
	keyed.ShardSize = cmp.Or(keyed.ShardSize, h.cfg.ShardSize)
	keyed.Previous = "" // each entry says which placements it follows
	return h.folder("cache/" + digestOf(r.Dir, r.Snapshot == "", keyed, r.Problem, h.cfg.Limits))
}

// recall returns the key of an entry in folder that holds for tree, or "". For a
// plan alone, tree is nil. An entry that is lost or damaged is only a miss.
func (h *Handler) recall(ctx context.Context, folder, previous string, tree *snapshot.Tree) (string, error) {
	objects, err := h.store.List(ctx, folder+"/")
	if err != nil {
		return "", err
	}
	slices.SortStableFunc(objects, func(a, b storage.Object) int { return b.Modified.Compare(a.Modified) })
	for _, object := range objects[:min(len(objects), maxCandidates)] {
		var entry cacheEntry
		if _, err := load(ctx, h.store, object.Key, &entry); err != nil || !entry.follows(previous) || tree != nil && !tree.Matches(entry.Reads) {
			continue
		}
		if data, err := h.store.Get(ctx, entry.Result); err == nil && strings.HasSuffix(entry.Result, digest(data)) {
			return object.Key, nil
		}
	}
	return "", nil
}
