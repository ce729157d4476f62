package template

import (
	"crypto/sha256"
	"encoding/binary"
	"regexp"
	"strconv"
	"strings"
)

const (
	// maxStem leaves room below the services' 255 characters for a prefix.
	maxStem      = 200
	suffixLength = 10
)

// addressStep matches a name of an address, and the instance key after it.
var addressStep = regexp.MustCompile(`(?s)([^.\[]+)(\[(?:"(?:[^"\\]|\\.)*"|[^\]]*)\])?`)

// LogicalID names the template resource for a Terraform address. part tells
// apart the resources of one address, and is empty for the main one. The id is a
// readable stem and ten letters of a hash, which keep apart what the stem cannot.
//
// The result must never change: a stack service replaces a resource whose id does.
func LogicalID(address, part string) string {
	stem := addressStem(address) + Name(part)
	if stem == "" || stem[0] <= '9' {
		stem = "R" + stem
	}
	id := []byte(stem[:min(len(stem), maxStem)])
	sum := sha256.Sum256([]byte(strconv.Itoa(len(address)) + ":" + address + part))
	n := binary.BigEndian.Uint64(sum[:])
	for range suffixLength {
		id = append(id, 'A'+byte(n%26))
		n /= 26
	}
	return string(id)
}

func addressStem(address string) string {
	var stem strings.Builder
	steps := addressStep.FindAllStringSubmatch(address, -1)
	for len(steps) > 1 && steps[0][0] == "module" {
		stem.WriteString(Name(steps[1][0]))
		steps = steps[2:]
	}
	for i, step := range steps {
		text := step[0]
		if _, kind, found := strings.Cut(step[1], "_"); found && i == len(steps)-2 {
			text = kind + step[2]
		}
		stem.WriteString(Name(text))
	}
	return stem.String()
}

// Name gives the ASCII letters and digits of text in PascalCase: db_password
// gives DbPassword. The result may be empty or start with a digit, and different
// texts may give the same.
func Name(text string) string {
	name := make([]byte, 0, len(text))
	inWord := false
	for _, c := range []byte(text) {
		lower := 'a' <= c && c <= 'z'
		keep := lower || 'A' <= c && c <= 'Z' || '0' <= c && c <= '9'
		if lower && !inWord {
			c -= 'a' - 'A'
		}
		if keep {
			name = append(name, c)
		}
		inWord = keep
	}
	return string(name)
}
