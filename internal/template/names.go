package template

import (
	"crypto/sha256"
	"encoding/binary"
	"strconv"
	"strings"
)

const (
	// maxStem leaves room below the services' 255 characters for a prefix.
	maxStem      = 200
	suffixLength = 10
)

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

// step is a name of an address, and the instance key after it.
type step struct{ name, key string }

func stepsOf(address string) []step {
	steps := make([]step, 0, 8)
	for address != "" {
		end := strings.IndexAny(address, ".[")
		if end < 0 {
			return append(steps, step{name: address})
		} else if end == 0 {
			address = address[1:]
			continue
		}
		keyEnd := end + keyLength(address[end:])
		steps, address = append(steps, step{address[:end], address[end:keyEnd]}), address[keyEnd:]
	}
	return steps
}

// keyLength returns that of the instance key which text starts with, or 0.
func keyLength(text string) int {
	if strings.HasPrefix(text, `["`) {
		i := 2
		for ; i < len(text) && text[i] != '"'; i++ {
			if text[i] == '\\' {
				i++
			}
		}
		if i < len(text) && strings.HasPrefix(text[i:], `"]`) {
			return i + 2
		}
	}
	if text[0] != '[' {
		return 0
	}
	return strings.IndexByte(text, ']') + 1
}

func addressStem(address string) string {
	var stem strings.Builder
	steps := stepsOf(address)
	for len(steps) > 1 && steps[0] == (step{name: "module"}) {
		stem.WriteString(Name(steps[1].name) + Name(steps[1].key))
		steps = steps[2:]
	}
	for i, s := range steps {
		if _, kind, found := strings.Cut(s.name, "_"); found && i == len(steps)-2 {
			s.name = kind
		}
		stem.WriteString(Name(s.name) + Name(s.key))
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
