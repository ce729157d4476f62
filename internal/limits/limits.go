// Package limits bounds what one input may cost, so that a root past a limit is
// refused by name and its worker lives.
package limits

import (
	"fmt"
	"time"
)

// Limits holds every adjustable limit. The tags name the settings, after STACKFERRY_.
type Limits struct {
	CloneBytes   int           `envconfig:"MAX_CLONE_BYTES"`
	CloneTime    time.Duration `envconfig:"MAX_CLONE_TIME"`
	FileBytes    int           `envconfig:"MAX_FILE_BYTES"`
	PlanBytes    int           `envconfig:"MAX_PLAN_BYTES"`
	PlanTime     time.Duration `envconfig:"MAX_PLAN_TIME"`
	Nesting      int           `envconfig:"MAX_NESTING"`
	Tokens       int           `envconfig:"MAX_TOKENS"`
	ModuleDepth  int           `envconfig:"MAX_MODULE_DEPTH"`
	Instances    int           `envconfig:"MAX_INSTANCES"`
	Edges        int           `envconfig:"MAX_EDGES"`
	RootBytes    int           `envconfig:"MAX_ROOT_BYTES"`
	ValueBytes   int           `envconfig:"MAX_VALUE_BYTES"`
	CallElements int           `envconfig:"MAX_CALL_ELEMENTS"`
	CallBytes    int           `envconfig:"MAX_CALL_BYTES"`
	EvalDepth    int           `envconfig:"MAX_EVAL_DEPTH"`
	EvalSteps    int           `envconfig:"MAX_EVAL_STEPS"`
	EvalTime     time.Duration `envconfig:"MAX_EVAL_TIME"`

	TemplateBytes int `envconfig:"MAX_TEMPLATE_BYTES"`
	IncludeDepth  int `envconfig:"MAX_INCLUDE_DEPTH"`
	Copies        int `envconfig:"MAX_COPIES"`
}

// The settings that errors name.
const (
	FileBytes    = "MAX_FILE_BYTES"
	PlanBytes    = "MAX_PLAN_BYTES"
	Nesting      = "MAX_NESTING"
	Tokens       = "MAX_TOKENS"
	ModuleDepth  = "MAX_MODULE_DEPTH"
	Instances    = "MAX_INSTANCES"
	Edges        = "MAX_EDGES"
	RootBytes    = "MAX_ROOT_BYTES"
	ValueBytes   = "MAX_VALUE_BYTES"
	CallElements = "MAX_CALL_ELEMENTS"
	CallBytes    = "MAX_CALL_BYTES"
	EvalDepth    = "MAX_EVAL_DEPTH"
	EvalSteps    = "MAX_EVAL_STEPS"
	EvalTime     = "MAX_EVAL_TIME"

	TemplateBytes = "MAX_TEMPLATE_BYTES"
	IncludeDepth  = "MAX_INCLUDE_DEPTH"
	Copies        = "MAX_COPIES"
)

// Default returns limits well above what real estates need.
func Default() Limits {
	return Limits{
		CloneBytes:   2 << 30,
		CloneTime:    10 * time.Minute,
		FileBytes:    64 << 20,
		PlanBytes:    512 << 20,
		PlanTime:     20 * time.Minute,
		Nesting:      250,
		Tokens:       8_000_000,
		ModuleDepth:  64,
		Instances:    250_000,
		Edges:        2_000_000,
		RootBytes:    512 << 20,
		ValueBytes:   48 << 20,
		CallElements: 1_000_000,
		CallBytes:    64 << 20,
		EvalDepth:    100_000,
		EvalSteps:    50_000_000,
		EvalTime:     5 * time.Minute,

		TemplateBytes: 128 << 20,
		IncludeDepth:  32,
		Copies:        10_000,
	}
}

// Error says that an input is past a limit.
type Error struct {
	Message string
	// Garbled, if not zero, is the line at which source could not be measured, as it is not UTF-8.
	Garbled int
}

func (e *Error) Error() string { return e.Message }

// Exceeded returns the error for a limit that was passed at a place.
func Exceeded[T int | time.Duration](setting string, limit T, where string) *Error {
	message := fmt.Sprintf("%s is over the limit STACKFERRY_%s=%v; make it smaller, or raise that setting", where, setting, limit)
	return &Error{Message: message}
}

// Fixed returns the error for a limit that no setting moves.
func Fixed(where, limit string) *Error {
	return &Error{Message: fmt.Sprintf("%s is over the fixed limit of %s; make it smaller", where, limit)}
}

// Recover, when deferred, turns a panic with an *Error into the function's error.
// Any other panic goes on.
func Recover(err *error) {
	switch r := recover().(type) {
	case nil:
	case *Error:
		*err = r
	default:
		panic(r)
	}
}
