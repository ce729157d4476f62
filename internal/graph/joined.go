package graph

import (
	"strconv"
	"strings"

	"github.com/stackferry/stackferry/internal/model/addr"
	"github.com/stackferry/stackferry/internal/model/value"
)

// usualZones is how many availability zones nearly every region has. An element() below it
// need not wrap round, which a template does by joining the list.
const usualZones = 3

// noteJoined marks the suppliers of which a value joins a list into text. inText is set
// if the value itself becomes text, as an output does.
func (s Suppliers) noteJoined(v *value.Value, inText bool) {
	if v == nil || v.Known() {
		return
	}
	if supplier, path := s.Of(v); supplier != nil {
		isJoined := inText && v.PendingList() || wrapsFar(path[len(path)-1])
		supplier.UsedAsText = supplier.UsedAsText || isJoined
		return
	}
	for _, item := range v.Items {
		s.noteJoined(item, inText || v.Kind == value.Call)
	}
}

func wrapsFar(step string) bool {
	text, wraps := strings.CutSuffix(step, addr.Wrapping)
	index, err := strconv.Atoi(text)
	return wraps && err == nil && index >= usualZones
}
