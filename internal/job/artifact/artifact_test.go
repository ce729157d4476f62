package artifact

import (
	"errors"
	"os"
	"strings"
	"testing"

	"github.com/stackferry/stackferry/storage"
)

func must[T any](v T, err error) T {
	if err != nil {
		panic(err)
	}
	return v
}

func TestSaveAndLoad(t *testing.T) {
	ctx := t.Context()
	store := must(storage.NewDir(t.TempDir()))
	type header struct{ Name string }
	key := must(Save(ctx, store, "inputs/things", header{"a"}, []byte("two\nlines")))

	const stored = "stackferry artifact 1\n{\"Name\":\"a\"}\ntwo\nlines"
	if got := string(must(store.Get(ctx, key))); got != stored || key != "inputs/things/"+Digest([]byte(stored)) {
		t.Errorf("%s holds %q", key, got)
	}
	var read header
	if body := must(Load(ctx, store, key, &read)); read.Name != "a" || string(body) != "two\nlines" {
		t.Errorf("got %+v and %q", read, body)
	}
	if !Intact(ctx, store, key) || Intact(ctx, store, key+"x") {
		t.Error("an artifact that is there is intact, and one that is not is not")
	}

	for _, damaged := range []string{"", "stackferry artifact 2\n{}\n", "stackferry artifact 1\n{}", "stackferry artifact 1\n[\n"} {
		if err := store.Put(ctx, key, []byte(damaged)); err != nil {
			t.Fatal(err)
		}
		_, err := Load(ctx, store, key, &read)
		if unreadable, ok := errors.AsType[*UnreadableError](err); !ok || unreadable.Key != key || Intact(ctx, store, key) {
			t.Errorf("%q gave %v", damaged, err)
		}
	}
}

func TestFromFailure(t *testing.T) {
	const released = "the artifact builds/b/shards/1f is damaged or of another format; run one version of submit and the workers, or delete it"
	if unreadable, ok := errors.AsType[*UnreadableError](FromFailure(released)); !ok || unreadable.Key != "builds/b/shards/1f" {
		t.Errorf("got %v from the first release's wording", unreadable)
	}
	if _, ok := errors.AsType[*UnreadableError](FromFailure("the artifact store is down")); ok {
		t.Error("another failure was taken for an unreadable artifact")
	}
}

func TestMade(t *testing.T) {
	if !Build("ab").Made("builds/ab/graphs/1") || Build("a").Made("builds/ab/graphs/1") {
		t.Error("a build made what lies in its own folder, and nothing else")
	}
}

func TestIdentify(t *testing.T) {
	id := func(executable string) Build { return must(identify(strings.NewReader(executable))) }
	stamp := func(letter string) string {
		return `Go build ID: "` + strings.Repeat(letter, 20) + "/" + strings.Repeat(letter, 20) + `"`
	}
	if id(stamp("a")) == id(stamp("b")) || id(stamp("a")+"x") != id(stamp("a")+"y") {
		t.Error("the Go build id must decide")
	}
	if id("x") == id("y") {
		t.Error("with no Go build id, the content must decide")
	}
	self := must(os.ReadFile(must(os.Executable())))
	if id(string(self)+"x") != must(ThisBuild()) {
		t.Error("this executable's Go build id was not found")
	}
}
