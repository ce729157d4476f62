package snapshot

import (
	"container/list"
	"sync"
)

// cacheBytes is about how much memory decoded directories may keep.
const cacheBytes = 64 << 20

// directories spares each root of a repository from fetching and decoding the
// folders that all of them share. Keys are verified hashes, so one cache serves
// every store.
var directories = newCache(cacheBytes)

// cache drops the least recently used directories once it is over its limit.
type cache struct {
	mu    sync.Mutex
	used  int
	limit int
	order list.List // of cached, the most recent first
	index map[hash]*list.Element
}

type cached struct {
	hash hash
	dir  *directory
}

func newCache(limit int) *cache {
	return &cache{limit: limit, index: map[hash]*list.Element{}}
}

func (c *cache) get(h hash) *directory {
	c.mu.Lock()
	defer c.mu.Unlock()
	e := c.index[h]
	if e == nil {
		return nil
	}
	c.order.MoveToFront(e)
	return e.Value.(cached).dir
}

func (c *cache) add(h hash, d *directory) {
	c.mu.Lock()
	defer c.mu.Unlock()
	if c.index[h] != nil || d.cost > c.limit {
		return
	}
	c.index[h] = c.order.PushFront(cached{h, d})
	c.used += d.cost
	for c.used > c.limit {
		oldest := c.order.Remove(c.order.Back()).(cached)
		delete(c.index, oldest.hash)
		c.used -= oldest.dir.cost
	}
}
