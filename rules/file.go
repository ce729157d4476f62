package rules

import (
	"fmt"
	"io/fs"
	"os"
	"path"
	"path/filepath"
)

// File is one rule file. Name is for messages.
type File struct {
	Name string
	Data []byte
}

// ReadDir reads every .yaml and .yml file below a folder.
func ReadDir(dir string) ([]File, error) {
	var files []File
	err := fs.WalkDir(os.DirFS(dir), ".", func(name string, entry fs.DirEntry, err error) error {
		if err != nil {
			return err
		}
		if entry.IsDir() || !isYAML(name) {
			return nil
		}
		data, err := os.ReadFile(filepath.Join(dir, name))
		if err != nil {
			return err
		}
		files = append(files, File{Name: name, Data: data})
		return nil
	})
	if err != nil {
		return nil, fmt.Errorf("reading the rules in %s: %w", dir, err)
	}
	if len(files) == 0 {
		return nil, fmt.Errorf("%s holds no .yaml or .yml file; name a folder of rule files", dir)
	}
	return files, nil
}

func isYAML(name string) bool {
	extension := path.Ext(name)
	return extension == ".yaml" || extension == ".yml"
}
