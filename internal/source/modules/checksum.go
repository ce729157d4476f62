package modules

import (
	"bytes"
	"context"
	"crypto"
	_ "crypto/md5" // for crypto.MD5.New, and so on
	_ "crypto/sha1"
	_ "crypto/sha256"
	_ "crypto/sha512"
	"encoding/hex"
	"errors"
	"fmt"
	"net/url"
	"path"
	"strings"
)

var hashes = map[string]crypto.Hash{"md5": crypto.MD5, "sha1": crypto.SHA1, "sha256": crypto.SHA256, "sha512": crypto.SHA512}

var errBadChecksum = errors.New("the source's checksum is malformed; write it as sha256:HEX, or with md5, sha1 or sha512, or as file:URL")

// digest is what an archive must hash to. The zero value asks for nothing.
type digest struct {
	hash crypto.Hash
	sum  []byte
}

func (d digest) check(data []byte) error {
	if d.sum == nil {
		return nil
	}
	h := d.hash.New()
	h.Write(data)
	if got := h.Sum(nil); !bytes.Equal(got, d.sum) {
		return fmt.Errorf("the archive's %s checksum is %x, and the source asks for %x; find out why the archive has changed before you correct the source", d.hash, got, d.sum)
	}
	return nil
}

// checksum reads the value of checksum= for an archive: KIND:HEX, HEX alone, or file:URL.
func (c Client) checksum(ctx context.Context, text string, archive *url.URL) (digest, error) {
	kind, value, hasKind := strings.Cut(text, ":")
	switch {
	case text == "":
		return digest{}, nil
	case !hasKind:
		return parseDigest("", text)
	case kind != "file":
		return parseDigest(kind, value)
	}
	list, err := url.Parse(value)
	if err != nil {
		return digest{}, errBadChecksum
	}
	lines, _, err := c.get(ctx, c.downloadRequest(list), maxAnswerBytes)
	if err != nil {
		return digest{}, fmt.Errorf("the file of checksums: %w", err)
	}
	for line := range strings.Lines(string(lines)) {
		name, sum, err := parseListed(line)
		isArchive := name == path.Base(archive.Path) || path.Join(path.Dir(list.Path), name) == archive.Path
		if err == nil && (name == "" || isArchive) {
			return sum, nil
		}
	}
	return digest{}, fmt.Errorf("%s has no checksum for %s; check the source", shown(list), shown(archive))
}

// parseListed reads a line as sha256sum writes it, or as BSD does: "SHA256 (NAME) = HEX".
// The name is empty for a checksum that stands alone.
func parseListed(line string) (name string, sum digest, err error) {
	switch fields := strings.Fields(line); len(fields) {
	case 1:
		sum, err = parseDigest("", fields[0])
		return "", sum, err
	case 2:
		sum, err = parseDigest("", fields[0])
		return strings.TrimLeft(fields[1], "*?"), sum, err
	case 4:
		sum, err = parseDigest(fields[0], fields[3])
		return strings.Trim(fields[1], "()"), sum, err
	}
	return "", digest{}, errBadChecksum
}

// parseDigest tells a kind that is not given by the length of the value.
func parseDigest(kind, value string) (digest, error) {
	sum, err := hex.DecodeString(value)
	if err != nil {
		return digest{}, errBadChecksum
	}
	for name, hash := range hashes {
		if hash.Size() == len(sum) && (kind == "" || strings.EqualFold(kind, name)) {
			return digest{hash: hash, sum: sum}, nil
		}
	}
	return digest{}, errBadChecksum
}
