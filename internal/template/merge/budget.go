package merge

import (
	"github.com/stackferry/stackferry/internal/limits"
	"github.com/stackferry/stackferry/internal/model/value"
)

// budget bounds what aliases, includes and copies may expand to. Past a limit
// it panics with a *limits.Error, for limits.Recover.
type budget struct {
	limits limits.Limits
	spent  int
}

// valueCost is charged for each value, beside its text and its indentation.
const valueCost = 16

// spend pays for one value or key. what names the thing that grows, for the error.
func (b *budget) spend(bytes int, what string) {
	b.spent += valueCost + bytes
	if b.spent > b.limits.TemplateBytes {
		panic(limits.Exceeded(limits.TemplateBytes, b.limits.TemplateBytes, what+", once expanded,"))
	}
}

// charge pays for a tree as it would be written, so a shared part counts each time.
func (b *budget) charge(v *value.Value, depth int, what string) {
	if depth > b.limits.Nesting {
		panic(limits.Exceeded(limits.Nesting, b.limits.Nesting, "the nesting of "+what))
	}
	b.spend(len(v.Text)+depth, what)
	for _, key := range v.Keys {
		b.spent += len(key)
	}
	for _, item := range v.Items {
		b.charge(item, depth+1, what)
	}
}
