package expiry

import (
	"context"
	"errors"
	"strings"
	"sync"
	"time"

	"github.com/rs/zerolog"
	"golang.org/x/sync/errgroup"

	"github.com/stackferry/stackferry/pipeline"
	"github.com/stackferry/stackferry/storage"
)

const (
	// DefaultRetention is how long artifacts, results and job state are kept.
	DefaultRetention = 14 * 24 * time.Hour
	// MinRetention keeps an artifact aside for as long as a job may be on its way.
	MinRetention = 2 * lead

	// lead is how long before its acceptance a job may come by a key: from a pin,
	// or during a slow upload. It also allows for clocks that differ.
	lead = 2 * pinLife

	interval = time.Hour
	// patience ends a sweep before the next begins. That one takes up the rest.
	patience = interval * 3 / 4
	requests = 16
)

// Start sweeps once an hour, whenever this process is the first of the cluster
// to ask. The function that it returns ends that, and waits.
func Start(ctx context.Context, store storage.Store, jobs *pipeline.Pipeline, retention time.Duration, log zerolog.Logger) (stop func()) {
	ctx, cancel := context.WithCancel(ctx)
	var running sync.WaitGroup
	running.Go(func() {
		for ctx.Err() == nil {
			turn := time.Now().Truncate(interval)
			if err := takeTurn(ctx, turn, store, jobs, retention, log); err != nil && ctx.Err() == nil {
				log.Warn().Err(err).Msg("expiry stopped short, and will go on within the hour")
			}
			select {
			case <-time.After(time.Until(turn.Add(interval))):
			case <-ctx.Done():
			}
		}
	})
	return func() {
		cancel()
		running.Wait()
	}
}

// takeTurn expires jobs and sweeps the store, unless another process has the turn that starts at a time.
func takeTurn(ctx context.Context, turn time.Time, store storage.Store, jobs *pipeline.Pipeline, retention time.Duration, log zerolog.Logger) error {
	ctx, cancel := context.WithDeadline(ctx, turn.Add(patience))
	defer cancel()
	if time.Since(turn) >= patience {
		return nil
	}
	if mine, err := jobs.TakeTurn(ctx, uint64(turn.Unix())); !mine {
		return err
	}
	now := time.Now()
	expired, err := jobs.Expire(ctx, now.Add(-retention))
	if err != nil {
		return err
	}
	if expired.Running != "" && now.Sub(expired.Since)+lead > retention/2 {
		log.Warn().Str("job", expired.Running).Time("since", expired.Since).Msg("a job that has not ended holds back expiry")
	}
	s := sweep{store: store}
	err = s.run(ctx, now, retention, expired.Since)
	log.Info().Int("jobs", expired.Jobs).Int("moved", s.moved).Int("deleted", s.deleted).Msg("expired")
	return err
}

// sweep is one pass over the store. Two must not run at once.
type sweep struct {
	store   storage.Store
	moved   int
	deleted int
}

// run expires what is due at now. The oldest running job was accepted at since,
// which is zero if there is none.
func (s *sweep) run(ctx context.Context, now time.Time, retention time.Duration, since time.Time) error {
	// unheld moves a time back to before the oldest running job can have come by a key.
	unheld := func(t time.Time) time.Time {
		if held := since.Add(-lead); !since.IsZero() && held.Before(t) {
			return held
		}
		return t
	}
	halfway := now.Add(-retention / 2)
	err := errors.Join(
		s.deleteResults(ctx, unheld(now.Add(-retention))),
		s.deleteFolder(ctx, pinsFolder, now.Add(-lead)),
		s.deleteFolder(ctx, asideFolder, unheld(halfway)),
	)
	for _, folder := range artifactFolders {
		err = errors.Join(err, s.moveAside(ctx, folder, halfway))
	}
	return err
}

func (s *sweep) moveAside(ctx context.Context, folder string, before time.Time) error {
	keys, err := s.older(ctx, folder, before)
	if err != nil {
		return err
	}
	return each(ctx, keys, &s.moved, func(ctx context.Context, key string) error {
		data, err := s.store.Get(ctx, key)
		if errors.Is(err, storage.ErrNotFound) {
			return nil
		}
		if err != nil {
			return err
		}
		if err := s.store.Put(ctx, asideFolder+key, data); err != nil {
			return err
		}
		return s.store.Delete(ctx, key)
	})
}

func (s *sweep) deleteFolder(ctx context.Context, folder string, before time.Time) error {
	keys, err := s.older(ctx, folder, before)
	if err != nil {
		return err
	}
	return each(ctx, keys, &s.deleted, s.store.Delete)
}

// deleteResults removes each job's folder whole or not at all. The manifests go
// first, so that none ever names a missing file.
func (s *sweep) deleteResults(ctx context.Context, before time.Time) error {
	objects, err := s.store.List(ctx, jobsFolder)
	if err != nil {
		return err
	}
	split := func(o storage.Object) (job, name string) {
		job, name, _ = strings.Cut(strings.TrimPrefix(o.Key, jobsFolder), "/")
		return job, name
	}
	recent := map[string]bool{}
	for _, object := range objects {
		job, _ := split(object)
		recent[job] = recent[job] || !object.Modified.Before(before)
	}
	var manifests, files []string
	for _, object := range objects {
		job, name := split(object)
		switch {
		case recent[job]:
			continue
		case name == "manifest":
			manifests = append(manifests, object.Key)
		default:
			files = append(files, object.Key)
		}
	}
	if err := each(ctx, manifests, &s.deleted, s.store.Delete); err != nil {
		return err
	}
	return each(ctx, files, &s.deleted, s.store.Delete)
}

func (s *sweep) older(ctx context.Context, folder string, before time.Time) (keys []string, err error) {
	objects, err := s.store.List(ctx, folder)
	for _, object := range objects {
		if object.Modified.Before(before) {
			keys = append(keys, object.Key)
		}
	}
	return keys, err
}

// each calls do for several keys at a time until it fails, and counts its successes in done.
func each(ctx context.Context, keys []string, done *int, do func(context.Context, string) error) error {
	var mu sync.Mutex
	group, running := errgroup.WithContext(ctx)
	group.SetLimit(requests)
	for i := 0; i < len(keys) && running.Err() == nil; i++ {
		group.Go(func() error {
			if err := do(running, keys[i]); err != nil {
				return err
			}
			mu.Lock()
			defer mu.Unlock()
			*done++
			return nil
		})
	}
	if err := group.Wait(); err != nil {
		return err
	}
	return ctx.Err()
}
