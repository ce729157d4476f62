// Package pipeline runs jobs through five stages on NATS JetStream.
//
//	fetch ─▶ mount ─▶ transform ─▶ merge ─▶ publish
//	per job  per root  per shard   per root  per job
//
// It moves keys, and knows nothing of what they name. A [Handler] does the work
// of each stage; the pipeline owns delivery, retries, fan-out and fan-in. An
// accepted job ends, with a result or a reason, as long as some worker serves
// each stage.
package pipeline

import "context"

// Stage names a step of a job.
type Stage string

// The stages, with what each is given and returns.
const (
	// Fetch is given the job's request key. It returns a Key, and the roots as Parts.
	Fetch Stage = "fetch"
	// Mount is given a root's key. It returns a Key, and the shards as Parts;
	// or Final, when Key is already the root's result.
	Mount Stage = "mount"
	// Transform is given a shard's key, and returns a Key.
	Transform Stage = "transform"
	// Merge is given Mount's Key and the shards' outcomes, and returns the
	// root's result. It is not run if a shard failed: the first such shard
	// gives the root its failure.
	Merge Stage = "merge"
	// Publish is given Fetch's Key and the roots' outcomes, and returns the
	// job's result. If Fetch failed, it is given the request key and the Failure.
	Publish Stage = "publish"
)

// Stages returns every stage, in the order in which a job passes them.
func Stages() []Stage { return []Stage{Fetch, Mount, Transform, Merge, Publish} }

// Part is a root of a job or a shard of a root. Names need not be unique.
type Part struct{ Name, Key string }

// Outcome is how the Part of that Name ended: with the Key of its result, or
// with a Failure that is not empty.
type Outcome struct{ Name, Key, Failure string }

// Task is one piece of work for a Handler.
type Task struct {
	Job string
	// Member is the Name of the member, in its tasks; see Result.Batch.
	Member string
	Stage  Stage
	// Root is the Name of the root, in Mount, Transform and Merge.
	Root string
	Key  string
	// Inputs has, in Merge and Publish, one Outcome for each Part, in their order.
	Inputs []Outcome
	// Failure is why Fetch failed, in Publish.
	Failure string
}

// Result is what a Handler made of a Task. There may be any number of Parts,
// or none. A key or name that is longer than 4,096 bytes fails the task, as does
// a key that is not UTF-8.
type Result struct {
	Key string
	// Parts is read after Fetch, and after a Mount that is not Final.
	Parts []Part
	// Final is read after Mount. It skips Transform and Merge.
	Final bool
	// Batch is read after a job's own Fetch. It makes each Part, which must have a
	// Name, a member: its Key starts at Fetch and passes every stage, in lanes
	// that do not delay other jobs. The job's Publish is then given the outcomes
	// of the members' Publish.
	Batch bool
}

// Handler does the work of the stages.
//
// Handle is called concurrently, and may be called more than once for a task,
// even at the same time; the first result to be recorded is the one that every
// later stage sees. So it must have stored what its keys name before it
// returns, and must be safe to repeat.
//
// An error is retried after a delay. A [Permanent] error, a panic, or running
// out of attempts fails the task: in Mount, Transform or Merge that fails the
// root alone, in Fetch it is passed to Publish, and in Publish it fails the job.
// The text of an error is logged and stored, so it must hold no secret.
type Handler interface {
	Handle(context.Context, Task) (Result, error)
}

// Permanent marks an error as one that no retry can cure, such as bad input.
// The mark survives wrapping. Permanent(nil) is nil.
func Permanent(err error) error {
	if err == nil {
		return nil
	}
	return permanentError{err}
}

type permanentError struct{ error }

func (e permanentError) Unwrap() error { return e.error }
