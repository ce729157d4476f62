package jobs

import (
	"context"
	"crypto/sha256"
	"encoding/json"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/stackferry/stackferry/internal/e2e/testenv"
	"github.com/stackferry/stackferry/internal/source/git"
	"github.com/stackferry/stackferry/stages"
	"github.com/stackferry/stackferry/storage"
)

// These are in testdata/ended.
const (
	completeJob = "20261229-203655-2atema2kay"
	// manifestJob has been retried once. It and failedJob have a failed root, large.
	manifestJob = "20261229-203656-jktffxrbyu"
	failedJob   = "20261229-203658-63nxckydyg"

	pushedRepo   = "file:///tmp/estate.git"
	pushedBranch = "latest/~file/tmp/estate/@main"
)

// copyOf returns a copy of a folder of testdata.
func copyOf(t *testing.T, name string) string {
	t.Helper()
	dir := t.TempDir()
	if err := os.CopyFS(dir, os.DirFS(filepath.Join("testdata", name))); err != nil {
		t.Fatal(err)
	}
	return dir
}

// hashes lists the files under dir as sha256sum does.
func hashes(t *testing.T, dir string) string {
	t.Helper()
	var list strings.Builder
	files := os.DirFS(dir)
	err := fs.WalkDir(files, ".", func(name string, entry fs.DirEntry, err error) error {
		if err == nil && !entry.IsDir() {
			fmt.Fprintf(&list, "%x  %s\n", sha256.Sum256(must(fs.ReadFile(files, name))), name)
		}
		return err
	})
	if err != nil {
		t.Fatal(err)
	}
	return list.String()
}

func matches(t *testing.T, wantFile, got string) {
	t.Helper()
	if diff := cmp.Diff(string(must(os.ReadFile(filepath.Join("testdata", "want", wantFile)))), got); diff != "" {
		t.Errorf("%s (-want +got)\n%s", wantFile, diff)
	}
}

// TestJobsOfTheFirstRelease holds submit to its promise that what users stored opens whole in every later release.
func TestJobsOfTheFirstRelease(t *testing.T) {
	bin := t.TempDir()
	testenv.Build(t, bin, "submit")
	store := copyOf(t, "ended")
	submit := func(status int, args ...string) string {
		t.Helper()
		cmd := exec.CommandContext(t.Context(), filepath.Join(bin, "submit"), args...)
		cmd.Env = []string{"STACKFERRY_CACHE_DIR=" + store}
		output, err := cmd.CombinedOutput()
		if cmd.ProcessState.ExitCode() != status {
			t.Fatalf("submit %q: %v, want exit status %d\n%s", args, err, status, output)
		}
		return string(output)
	}

	var list struct {
		Jobs []struct{ Job, State, Source, Detail string }
	}
	if err := json.Unmarshal([]byte(submit(0, "status", "--json")), &list); err != nil {
		t.Fatal(err)
	}
	listed := map[string]string{}
	for _, job := range list.Jobs {
		listed[job.Job] = job.State + ", " + job.Source + ", " + job.Detail
	}
	if diff := cmp.Diff(map[string]string{
		completeJob: "done, shop, 1 stack: 1 complete",
		manifestJob: "done, all.txt, 3 stacks: 2 complete, 1 failed",
		failedJob:   "done, estate, 2 stacks: 1 complete, 1 failed",
	}, listed); diff != "" {
		t.Errorf("the list of jobs (-want +got)\n%s", diff)
	}

	for job, status := range map[string]int{completeJob: 0, manifestJob: 1, failedJob: 1} {
		matches(t, job+".json", submit(0, "status", job, "--json"))
		out := t.TempDir()
		submit(status, "download", job, "--out", out)
		matches(t, job+".sha256", hashes(t, out))
	}

	out := t.TempDir()
	matches(t, "latest.json", submit(0, "download", "--repo", pushedRepo, "--branch", "main", "--out", out, "--json"))
	matches(t, "latest.sha256", hashes(t, out))

	if output := submit(0, "retry", completeJob); !strings.Contains(output, "nothing to retry") {
		t.Errorf("the retry of a complete job said:\n%s", output)
	}
	for job, folder := range map[string]string{manifestJob: "estate-a60bd043", failedJob: "."} {
		out := t.TempDir()
		submit(0, "retry", job, "--out", out)
		mended := must(os.ReadFile(filepath.Join(out, folder, "large", "cloudformation", "template.yaml")))
		if n := strings.Count(string(mended), "AWS::SQS::Queue"); n != 3 {
			t.Errorf("the root that was retried in %s has %d queues, want 3", job, n)
		}
		after := hashes(t, out)
		for line := range strings.Lines(string(must(os.ReadFile(filepath.Join("testdata", "want", job+".sha256"))))) {
			if strings.HasSuffix(line, ".yaml\n") && !strings.Contains(after, line) {
				t.Errorf("the retry of %s lost or changed %s", job, line)
			}
		}
	}
}

// oneBranch is the Branches of one branch and one job at a time.
type oneBranch struct {
	value    []byte
	revision uint64
}

func (b *oneBranch) Get(context.Context, string) ([]byte, uint64, error) {
	return b.value, b.revision, nil
}

func (b *oneBranch) Swap(_ context.Context, _ string, value []byte, revision uint64) (bool, error) {
	if revision != b.revision {
		return false, nil
	}
	b.value = value
	b.revision++
	return true, nil
}

func TestPushKeepsThePlacementOfTheFirstRelease(t *testing.T) {
	// The first release was pushed the queues from c on.
	var source strings.Builder
	for _, name := range []string{"b", "c", "d", "e", "f"} {
		fmt.Fprintf(&source, "resource \"aws_sqs_queue\" %q {\n  name = %q\n}\n", name, name)
	}
	dir := repository(t, map[string]string{"main.tf": source.String(), "stackferry.yaml": "version: 1\nmax_stack_resources: 3\n"})
	push := stages.Push{Repo: "file://" + dir, Branch: "main", DefaultBranch: "main", Commit: commitAll(t, dir)}
	homesAfterPush := func(store storage.Store) map[string]string {
		h := must(stages.New(store, stages.Config{AllowFile: true, Branches: &oneBranch{}}))
		homes := runJob(t, store, h, "push", must(h.PreparePush(t.Context(), push))).Stacks[0].Placement
		maps.DeleteFunc(homes, func(id, _ string) bool {
			return !strings.HasPrefix(id, "SqsQueue") || strings.HasPrefix(id, "SqsQueueB")
		})
		return homes
	}
	want := map[string]string{
		"SqsQueueCEGJKFLPHHV": "cloudformation/stack-1.yaml",
		"SqsQueueDPRIBCFLTGP": "cloudformation/stack-1.yaml",
		"SqsQueueERPJVSLRQMT": "cloudformation/stack-2.yaml",
		"SqsQueueFCFUAOJDFZT": "cloudformation/stack-2.yaml",
	}
	if maps.Equal(homesAfterPush(must(storage.NewDir(t.TempDir()))), want) {
		t.Fatal("a first push places the queues alike, so this test shows nothing")
	}

	// A branch's folder is named for its repository, which here is a temporary one.
	top := t.TempDir()
	folder := filepath.Join(top, "latest", must(git.Parse(push.Repo)).Path(), "@main")
	if err := os.CopyFS(folder, os.DirFS(filepath.Join("testdata", "ended", pushedBranch))); err != nil {
		t.Fatal(err)
	}
	store := must(storage.NewDir(top))
	if diff := cmp.Diff(want, homesAfterPush(store)); diff != "" {
		t.Errorf("(-want +got)\n%s", diff)
	}
	if latest := must(stages.ReadLatest(t.Context(), store, nil, push.Repo, "main")); latest.Sequence != 2 || latest.Commit != push.Commit {
		t.Errorf("the latest result is %+v, want the second push's", latest)
	}
}

// commitAll makes dir a repository whose branch main holds its files, and returns the commit.
func commitAll(t *testing.T, dir string) (commit string) {
	t.Helper()
	identity := []string{"-C", dir, "-c", "user.name=test", "-c", "user.email=test@example.com"}
	for _, args := range [][]string{{"init", "-q", "-b", "main"}, {"add", "."}, {"commit", "-qm", "Change the estate"}, {"rev-parse", "HEAD"}} {
		cmd := exec.Command(testenv.Program(t, "git"), slices.Concat(identity, args)...)
		cmd.Env = []string{"GIT_CONFIG_NOSYSTEM=1", "GIT_CONFIG_GLOBAL=" + os.DevNull}
		commit = strings.TrimSpace(string(must(cmd.Output())))
	}
	return commit
}
