package yamldoc

import "github.com/stackferry/stackferry/internal/model/value"

// WriteJSON writes a document as JSON, indented by two spaces and with a newline at the
// end. It panics if the document is not wholly known.
func WriteJSON(doc *value.Value, order *KeyOrder) []byte {
	e := newEmitter(doc)
	e.json(doc, 0, order)
	e.write("\n")
	return e.out
}

func (e *emitter) json(v *value.Value, depth int, order *KeyOrder) {
	switch {
	case !holdsItems(v):
		e.atom(v)
	case v.Kind == value.List:
		e.jsonArray(v, depth)
	default:
		e.jsonObject(v, depth, order)
	}
}

func (e *emitter) jsonArray(v *value.Value, depth int) {
	e.write("[")
	for i, item := range v.Items {
		if i > 0 {
			e.write(",")
		}
		e.newLine(depth + 1)
		e.json(item, depth+1, nil)
	}
	e.newLine(depth)
	e.write("]")
}

func (e *emitter) jsonObject(v *value.Value, depth int, order *KeyOrder) {
	keys, items := order.arrange(v)
	e.write("{")
	for i, key := range keys {
		if i > 0 {
			e.write(",")
		}
		e.newLine(depth + 1)
		e.quote(key)
		e.write(": ")
		e.json(items[i], depth+1, order.below(key))
	}
	e.newLine(depth)
	e.write("}")
}
