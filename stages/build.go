package stages

import (
	"crypto/sha256"
	"debug/elf"
	"encoding/hex"
	"io"
	"os"
	"regexp"
	"sync"
)

// goBuildID matches the id that the Go linker writes: hashes of all that went
// into the executable, embedded files too, and of what came out.
var goBuildID = regexp.MustCompile(`(?:Go\x00\x00|Go build ID: ")((?:[\w-]{20}/){1,3}[\w-]{20})`)

// buildID names the running executable. It changes whenever the code or the
// built-in rules do, and needs no version control information.
var buildID = sync.OnceValues(func() (string, error) {
	// On Linux this is the running program even after an upgrade replaced its file.
	f, err := os.Open("/proc/self/exe")
	if err != nil {
		var name string
		if name, err = os.Executable(); err != nil {
			return "", err
		}
		if f, err = os.Open(name); err != nil {
			return "", err
		}
	}
	defer f.Close()
	return identify(f)
})

// identify hashes an executable's Go build id, or all of it if it has none.
func identify(executable io.ReaderAt) (string, error) {
	var head io.Reader = io.NewSectionReader(executable, 0, 64<<10)
	if file, err := elf.NewFile(executable); err == nil {
		if note := file.Section(".note.go.buildid"); note != nil {
			head = note.Open()
		}
	}
	data, err := io.ReadAll(head)
	if err != nil {
		return "", err
	}
	sum := sha256.New()
	if match := goBuildID.FindSubmatch(data); match != nil {
		sum.Write(match[1])
	} else if _, err := io.Copy(sum, io.NewSectionReader(executable, 0, 1<<62)); err != nil {
		return "", err
	}
	return hex.EncodeToString(sum.Sum(nil)[:12]), nil
}
