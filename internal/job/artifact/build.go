package artifact

import (
	"crypto/sha256"
	"debug/elf"
	"encoding/hex"
	"io"
	"math"
	"os"
	"regexp"
	"strings"
	"sync"
)

const (
	// headBytes is how far into an executable other than ELF the Go build id is looked for.
	headBytes = 64 << 10
	// buildBytes is how much of a hash names a build.
	buildBytes = 12
)

// goBuildID matches the id that the Go linker writes: hashes of all that went
// into the executable, embedded files too, and of what came out.
var goBuildID = regexp.MustCompile(`(?:Go\x00\x00|Go build ID: ")((?:[\w-]{20}/){1,3}[\w-]{20})`)

// Build names an executable. It changes whenever the code or the built-in rules
// do, and needs no version control information.
type Build string

// Folder returns where the build keeps one kind of artifact.
func (b Build) Folder(kind string) string {
	return "builds/" + string(b) + "/" + kind
}

// Made reports whether the build made the artifact at key.
func (b Build) Made(key string) bool {
	return strings.HasPrefix(key, b.Folder(""))
}

// ThisBuild names the running executable.
func ThisBuild() (Build, error) {
	return thisBuild()
}

var thisBuild = sync.OnceValues(func() (Build, error) {
	executable, err := openExecutable()
	if err != nil {
		return "", err
	}
	defer executable.Close()
	return identify(executable)
})

func openExecutable() (*os.File, error) {
	// On Linux this is the running program even after an upgrade replaced its file.
	if file, err := os.Open("/proc/self/exe"); err == nil {
		return file, nil
	}
	name, err := os.Executable()
	if err != nil {
		return nil, err
	}
	return os.Open(name)
}

// identify hashes an executable's Go build id, or all of it if it has none.
func identify(executable io.ReaderAt) (Build, error) {
	head, err := io.ReadAll(placeOfID(executable))
	if err != nil {
		return "", err
	}
	sum := sha256.New()
	if match := goBuildID.FindSubmatch(head); match != nil {
		sum.Write(match[1])
	} else if _, err := io.Copy(sum, io.NewSectionReader(executable, 0, math.MaxInt64)); err != nil {
		return "", err
	}
	return Build(hex.EncodeToString(sum.Sum(nil)[:buildBytes])), nil
}

// placeOfID returns the part of an executable that holds its Go build id.
func placeOfID(executable io.ReaderAt) io.Reader {
	if file, err := elf.NewFile(executable); err == nil {
		if note := file.Section(".note.go.buildid"); note != nil {
			return note.Open()
		}
	}
	return io.NewSectionReader(executable, 0, headBytes)
}
