package main

import (
	"context"
	"fmt"
	"io"
	"os"
	"strings"
	"sync"
	"time"

	"golang.org/x/term"

	"github.com/stackferry/stackferry/pipeline"
)

const (
	// redrawEvery and lineEvery space out a terminal's frames and a pipe's lines.
	// Work that ends sooner shows nothing.
	redrawEvery = 100 * time.Millisecond
	lineEvery   = 5 * time.Second
	// askEvery is how often a waiting command looks for workers, and askTimeout how long it gives them.
	askEvery   = 2 * time.Second
	askTimeout = 2 * time.Second

	clearLine = "\r\x1b[K"
)

// meter shows progress: one line that is redrawn on a terminal, and otherwise a
// plain line from time to time, if it has changed. It is safe for concurrent use.
type meter struct {
	out io.Writer
	// width returns the terminal's columns. It is nil for a pipe.
	width       func() int
	stopDrawing func()

	mu sync.Mutex
	// text is the present progress, and shown what was last written.
	text  string
	shown string
}

// newMeter starts a meter, which the caller closes.
func newMeter(out io.Writer) *meter {
	m := &meter{out: out, width: terminalWidth(out)}
	every := lineEvery
	if m.width != nil {
		every = redrawEvery
	}
	m.stopDrawing = repeat(context.Background(), every, func(context.Context) { m.draw() })
	return m
}

// terminalWidth returns a function that measures out, or nil if out cannot redraw a line.
func terminalWidth(out io.Writer) func() int {
	file, ok := out.(*os.File)
	if !ok || !term.IsTerminal(int(file.Fd())) || os.Getenv("TERM") == "dumb" {
		return nil
	}
	return func() int {
		columns, _, _ := term.GetSize(int(file.Fd())) // without a size, no line is cut
		return columns
	}
}

// close ends the drawing, and clears a terminal's line.
func (m *meter) close() {
	m.stopDrawing()
	m.say("")
}

// repeat calls do at intervals. Its result stops that, and waits for a running call.
func repeat(ctx context.Context, every time.Duration, do func(context.Context)) (stop func()) {
	ctx, cancel := context.WithCancel(ctx)
	var running sync.WaitGroup
	running.Go(func() {
		for {
			select {
			case <-time.After(every):
				do(ctx)
			case <-ctx.Done():
				return
			}
		}
	})
	return func() {
		cancel()
		running.Wait()
	}
}

func (m *meter) set(text string) {
	m.mu.Lock()
	defer m.mu.Unlock()
	m.text = text
}

// counter returns a function that counts one more of total.
func (m *meter) counter(what string, total int) func() {
	done := 0
	return func() {
		m.mu.Lock()
		defer m.mu.Unlock()
		done++
		m.text = fmt.Sprintf("%s %d/%d", what, done, total)
	}
}

func (m *meter) draw() {
	m.mu.Lock()
	defer m.mu.Unlock()
	if m.text == m.shown {
		return
	}
	m.shown = m.text
	if m.width == nil {
		fmt.Fprintln(m.out, "submit:", m.text)
		return
	}
	// A line that wrapped could not be cleared.
	line := m.text
	columns := m.width()
	if columns > 0 && len(line) >= columns {
		line = strings.ReplaceAll(line, ",", "")
		line = line[:min(len(line), columns-1)]
	}
	fmt.Fprint(m.out, clearLine+line)
}

// say clears a terminal's line, and writes a notice that stays, unless that is empty.
func (m *meter) say(notice string) {
	m.mu.Lock()
	defer m.mu.Unlock()
	if m.width != nil && m.shown != "" {
		fmt.Fprint(m.out, clearLine)
		m.shown = ""
	}
	if notice != "" {
		fmt.Fprintln(m.out, "submit:", notice)
	}
}

// progressLine returns a line such as "fetch 1/1, mount 2/5, ...".
func progressLine(s pipeline.Status) string {
	var parts []string
	for _, stage := range pipeline.Stages() {
		progress := s.Stages[stage]
		parts = append(parts, fmt.Sprintf("%s %d/%d", stage, progress.Done, progress.Total))
	}
	return strings.Join(parts, ", ")
}

// unserved returns the stages that have no worker, or none if that cannot be told.
func unserved(ctx context.Context, queue *pipeline.Pipeline) []pipeline.Stage {
	ctx, cancel := context.WithTimeout(ctx, askTimeout)
	defer cancel()
	missing, _ := queue.Unserved(ctx)
	return missing
}

// noWorkerNotice returns "" if no stage is missing.
func noWorkerNotice(missing []pipeline.Stage) string {
	switch len(missing) {
	case 0:
		return ""
	case len(pipeline.Stages()):
		return "no worker is connected; start `worker` with the same settings"
	}
	var names []string
	for _, stage := range missing {
		names = append(names, string(stage))
	}
	list := strings.Join(names, ",")
	return fmt.Sprintf("no worker serves %s; start `worker --stages %s`", list, list)
}

// watchWorkers tells of missing workers, once for each change, until it is stopped.
func watchWorkers(ctx context.Context, queue *pipeline.Pipeline, m *meter, job string) (stop func()) {
	told := ""
	return repeat(ctx, askEvery, func(ctx context.Context) {
		notice := noWorkerNotice(unserved(ctx, queue))
		if notice != "" && notice != told {
			m.say(fmt.Sprintf("%s. The job %s waits until then.", notice, job))
		}
		told = notice
	})
}
