package cache

import (
	"context"
	"sync"

	"github.com/stackferry/stackferry/internal/convert"
	"github.com/stackferry/stackferry/internal/job/artifact"
	"github.com/stackferry/stackferry/internal/model/diag"
	"github.com/stackferry/stackferry/rules"
	"github.com/stackferry/stackferry/storage"
)

// maxRuleSets bounds the loaded rule sets that are kept.
const maxRuleSets = 16

// RuleSets keeps loaded rules in memory. The zero value is usable, and it is safe for concurrent use.
type RuleSets struct {
	mu    sync.Mutex
	byKey map[string]*rules.Set
}

// Load returns the built-in rules under those stored at key, which may be empty.
func (c *RuleSets) Load(ctx context.Context, store storage.Store, key string) (*rules.Set, error) {
	c.mu.Lock()
	defer c.mu.Unlock()
	if set := c.byKey[key]; set != nil {
		return set, nil
	}
	var files []rules.File
	if key != "" {
		if _, err := artifact.Load(ctx, store, key, &files); err != nil {
			return nil, err
		}
	}
	set, err := rules.Load(files)
	if err != nil {
		return nil, convert.Refuse(diag.BadRules, err)
	}
	if c.byKey == nil || len(c.byKey) >= maxRuleSets {
		c.byKey = map[string]*rules.Set{}
	}
	c.byKey[key] = set
	return set, nil
}
