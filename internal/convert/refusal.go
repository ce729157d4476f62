package convert

import (
	"errors"

	"github.com/stackferry/stackferry/internal/limits"
	"github.com/stackferry/stackferry/internal/model/diag"
	"github.com/stackferry/stackferry/internal/terraform/config"
)

// Refusal is bad input on its way to a report.
type Refusal struct{ Diagnostics diag.List }

// Error leaves out the messages: they may quote the input, and errors are logged.
func (r *Refusal) Error() string {
	return "the input was refused: " + string(r.Diagnostics[0].Code)
}

// Refuse marks err as bad input. The code serves if err brings none of its own.
func Refuse(code diag.Code, err error) error {
	if failure, ok := errors.AsType[*config.Failure](err); ok {
		return &Refusal{failure.Diagnostics}
	}
	if _, ok := errors.AsType[*limits.Error](err); ok {
		code = diag.Limit
	}
	return &Refusal{Problem(code, err.Error())}
}

// Reasons returns why the input was refused, or nil if err is not a Refusal.
func Reasons(err error) diag.List {
	if r, ok := errors.AsType[*Refusal](err); ok {
		return r.Diagnostics
	}
	return nil
}

// Problem is an error about a whole root, which has no place in its source.
func Problem(code diag.Code, message string) diag.List {
	return diag.List{{Severity: diag.Error, Code: code, Message: message}}
}
