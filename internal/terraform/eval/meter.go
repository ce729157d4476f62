package eval

import (
	"github.com/stackferry/stackferry/internal/expr"
	"github.com/stackferry/stackferry/internal/limits"
	"github.com/stackferry/stackferry/internal/model/value"
)

// About how much memory each of these keeps until the root is done.
const (
	// cellBytes is for a cell and its place in a map, and argumentBytes for one in a slice.
	cellBytes     = 128
	argumentBytes = cellBytes / 2
	// blockBytes is for a resource block or a call within one module instance.
	blockBytes = 4 * cellBytes
	// placeBytes is for the record of where an argument is written, apart from its path.
	placeBytes = 64
	useBytes   = 32
	// secretNameBytes is for the records of a secret's own parameter, apart from its path.
	secretNameBytes = 768
)

// meter holds a pass to the limits on a root as a whole. As the evaluator does, it
// panics with a *limits.Error.
type meter struct {
	evaluator *expr.Evaluator
	instances int
	// written is the Size of all arguments and outputs, in which a shared value counts each time.
	written int
}

// keepText counts an address or a message, and a copy of it.
func (m *meter) keepText(text string) { m.evaluator.Keep(2 * len(text)) }

// countSecretName counts a parameter that stands for a secret of no known origin.
func (m *meter) countSecretName(path string) { m.evaluator.Keep(secretNameBytes + len(path)) }

// countInstance counts an instance of a module, resource or data source.
func (m *meter) countInstance(address string) {
	m.keepText(address)
	m.instances++
	if limit := m.evaluator.Limits.Instances; m.instances > limit {
		panic(limits.Exceeded(limits.Instances, limit, "the number of instances at "+address))
	}
}

// countWritten counts values that go into the graph. Any of them may be nil.
func (m *meter) countWritten(address string, values ...*value.Value) {
	for _, v := range values {
		if v != nil {
			m.written += v.Size()
		}
	}
	if limit := m.evaluator.Limits.TemplateBytes; m.written > limit {
		panic(limits.Exceeded(limits.TemplateBytes, limit, "all that is configured up to "+address))
	}
}
