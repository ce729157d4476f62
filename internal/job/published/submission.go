package published

import (
	"context"
	"encoding/json"
	"errors"
	"slices"
	"strings"

	"github.com/stackferry/stackferry/pipeline"
	"github.com/stackferry/stackferry/storage"
)

const (
	submissionFormat = 1
	submissionName   = "/submission"
)

// ErrBadSubmission is the error for a Submission that cannot be decoded.
var ErrBadSubmission = errors.New("the record of the job is damaged or of another format")

// Submission is what the store remembers of a job that submit started. The
// embedded queue ends with its command, and a cluster's knows no sources.
type Submission struct {
	Format int `json:"format"`
	// Source is what a list of jobs calls the job's input.
	Source     string `json:"source"`
	RequestKey string `json:"request"`
}

// SubmissionKey returns the key of a job's Submission.
func SubmissionKey(job string) string {
	return folder(job) + submissionName
}

// SaveSubmission records how a job was started.
func SaveSubmission(ctx context.Context, store storage.Store, job, source, requestKey string) error {
	data, err := json.Marshal(Submission{Format: submissionFormat, Source: source, RequestKey: requestKey})
	if err != nil {
		return err
	}
	return store.Put(ctx, SubmissionKey(job), data)
}

// ReadSubmission returns nil for a job that submit did not start, or that is unknown.
func ReadSubmission(ctx context.Context, store storage.Store, job string) (*Submission, error) {
	data, err := store.Get(ctx, SubmissionKey(job))
	if errors.Is(err, storage.ErrNotFound) {
		return nil, nil
	}
	if err != nil {
		return nil, err
	}
	submission := &Submission{}
	err = json.Unmarshal(data, submission)
	if err != nil || submission.Format != submissionFormat {
		return nil, ErrBadSubmission
	}
	return submission, nil
}

// Submitted lists the jobs that have a Submission, the newest first.
func Submitted(ctx context.Context, store storage.Store) ([]pipeline.Job, error) {
	objects, err := store.List(ctx, jobsFolder)
	if err != nil {
		return nil, err
	}
	var jobs []pipeline.Job
	for _, object := range objects {
		id, ok := strings.CutSuffix(strings.TrimPrefix(object.Key, jobsFolder), submissionName)
		if ok && !strings.Contains(id, "/") {
			jobs = append(jobs, pipeline.Job{ID: id, Submitted: object.Modified})
		}
	}
	slices.SortStableFunc(jobs, func(a, b pipeline.Job) int { return b.Submitted.Compare(a.Submitted) })
	return jobs, nil
}
