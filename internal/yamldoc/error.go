package yamldoc

import (
	"fmt"
	"regexp"
	"strconv"
	"strings"
)

// Fault is the kind of an Error.
type Fault int

const (
	// Syntax is text that the library refuses. Cause says why.
	Syntax Fault = iota
	// UnknownAnchor is the Syntax fault of an alias with no anchor. Its Cause quotes
	// the alias, which may really be a password that starts with *.
	UnknownAnchor
	// Empty is a text with no document.
	Empty
	// SecondDocument is a document too many.
	SecondDocument
	// TooDeep is nesting past a limit, which an alias inside its own anchor also is.
	TooDeep
	// TooLarge is a document that its aliases expand past a limit.
	TooLarge
	// AliasLoop is the alias Name inside its own anchor, as a Converter that shares aliases finds it.
	AliasLoop
	// NotMapping is something else where a mapping is needed.
	NotMapping
	// KeyNotText is a key that cannot be a name, such as a list.
	KeyNotText
	// RepeatedKey is the key Name, given a second time.
	RepeatedKey
	// MergeRefused is a << key where none is allowed.
	MergeRefused
	// BadMerge is a << key whose value is neither a mapping nor a list of them.
	BadMerge
)

// Error is a fault in a document.
type Error struct {
	Fault Fault
	// Line is zero if it is not known.
	Line int
	// Cause is the library's reason for a Syntax or UnknownAnchor fault, without the line.
	Cause string
	// Name is the key of a RepeatedKey, or the alias of an AliasLoop.
	Name string
	// FirstLine is where a RepeatedKey was given before.
	FirstLine int
}

// Error words the fault as the library words its own: "yaml: line 3: ...".
func (e *Error) Error() string {
	if e.Line == 0 {
		return "yaml: " + e.Reason()
	}
	return fmt.Sprintf("yaml: line %d: %s", e.Line, e.Reason())
}

// Reason says what is wrong, without the line.
func (e *Error) Reason() string {
	switch e.Fault {
	case Empty:
		return "there is no document"
	case SecondDocument:
		return "a second document starts here; give each a file of its own"
	case TooDeep:
		return "the value nests too deep, or holds itself"
	case TooLarge:
		return "the aliases make the document too large"
	case AliasLoop:
		return fmt.Sprintf("the alias *%s stands inside its own anchor; write the value out", e.Name)
	case NotMapping:
		return "a map is needed here"
	case KeyNotText:
		return "a key must be text; put it in quotes"
	case RepeatedKey:
		return fmt.Sprintf("the key %q is on line %d too; remove or rename one", e.Name, e.FirstLine)
	case MergeRefused:
		return "<< is not supported; write the keys out"
	case BadMerge:
		return "<< takes a mapping or a list of mappings"
	}
	return e.Cause
}

var linePrefix = regexp.MustCompile(`^line (\d+): `)

// syntaxError takes an error of the library apart. The library gives the line
// and the kind of fault only as text.
func syntaxError(err error) *Error {
	e := &Error{Fault: Syntax, Cause: strings.TrimPrefix(err.Error(), "yaml: ")}
	if match := linePrefix.FindStringSubmatch(e.Cause); match != nil {
		e.Line, _ = strconv.Atoi(match[1]) // the library printed it from an int
		e.Cause = e.Cause[len(match[0]):]
	}
	if strings.HasPrefix(e.Cause, "unknown anchor") {
		e.Fault = UnknownAnchor
	}
	return e
}
