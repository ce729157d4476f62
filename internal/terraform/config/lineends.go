package config

import (
	"bytes"
	"regexp"

	"github.com/stackferry/stackferry/internal/textfile"
)

// crlfHeredoc matches the start of a heredoc, and any CRLF that follows.
var crlfHeredoc = regexp.MustCompile(`<<-?[\pL_][^\s"]*(\r\n|\n(?s:.*)\r\n)`)

// KeepCR makes the loader leave line ends as they are, as Terraform does. It must come before any file is read.
func (l *Loader) KeepCR() { l.keepCR = true }

// ChangedHeredocs reports whether a heredoc in what was read may have lost a CR.
func (l *Loader) ChangedHeredocs() bool { return l.changedHeredocs.Load() }

// text returns the content of a file as it is to be parsed. It is safe for concurrent use.
func (l *Loader) text(data []byte) []byte {
	data = textfile.Decode(data)
	if l.keepCR || bytes.IndexByte(data, '\r') < 0 {
		return data
	}
	if crlfHeredoc.Match(data) {
		l.changedHeredocs.Store(true)
	}
	return textfile.Clean(data)
}

// readText is text for a file of the repository.
func (l *Loader) readText(file string) ([]byte, error) {
	data, err := readBytes(l.files, file, l.limits)
	return l.text(data), err
}
