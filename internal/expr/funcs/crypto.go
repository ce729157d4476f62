package funcs

import (
	"crypto/md5"
	"crypto/rsa"
	"crypto/sha1"
	"crypto/sha256"
	"crypto/sha512"
	"encoding/base64"
	"encoding/hex"
	"fmt"
	"hash"
	"strings"

	"github.com/zclconf/go-cty/cty"
	"github.com/zclconf/go-cty/cty/function"
	"golang.org/x/crypto/ssh"
)

var (
	hexMD5       = digest(md5.New, hex.EncodeToString)
	hexSHA1      = digest(sha1.New, hex.EncodeToString)
	hexSHA256    = digest(sha256.New, hex.EncodeToString)
	hexSHA512    = digest(sha512.New, hex.EncodeToString)
	base64SHA256 = digest(sha256.New, base64.StdEncoding.EncodeToString)
	base64SHA512 = digest(sha512.New, base64.StdEncoding.EncodeToString)
)

func cryptoFuncs() table {
	return table{
		"base64sha256": bytesFunc(base64SHA256),
		"base64sha512": bytesFunc(base64SHA512),
		"md5":          bytesFunc(hexMD5),
		"rsadecrypt":   define(cty.String, rsaDecrypt, stringParams("ciphertext", "privatekey")...),
		"sha1":         bytesFunc(hexSHA1),
		"sha256":       bytesFunc(hexSHA256),
		"sha512":       bytesFunc(hexSHA512),
		"uuidv5":       define(cty.String, uuidV5, stringParams("namespace", "name")...),
	}
}

// digest returns an encoder that hashes its data and spells the sum.
func digest(newHash func() hash.Hash, encode func([]byte) string) encoder {
	return func(data []byte) (string, error) {
		h := newHash()
		h.Write(data)
		return encode(h.Sum(nil)), nil
	}
}

func rsaDecrypt(args []cty.Value) (cty.Value, error) {
	ciphertext, err := decodeBase64(args[0].AsString())
	if err != nil {
		return cty.NilVal, err
	}
	parsed, err := ssh.ParseRawPrivateKey([]byte(args[1].AsString()))
	if err != nil {
		return cty.NilVal, function.NewArgErrorf(1, "a private key in PEM form, without a passphrase, is required: %s", err)
	}
	key, ok := parsed.(*rsa.PrivateKey)
	if !ok {
		return cty.NilVal, function.NewArgErrorf(1, "the key is not an RSA key")
	}
	// Nil options select PKCS #1 v1.5, the padding that the function is defined with.
	plain, err := key.Decrypt(nil, ciphertext, nil)
	if err != nil {
		return cty.NilVal, fmt.Errorf("the key does not decrypt the ciphertext: %w", err)
	}
	return cty.StringVal(string(plain)), nil
}

// uuidNamespaces are those of RFC 9562, section 6.6.
var uuidNamespaces = map[string]string{
	"dns":  "6ba7b810-9dad-11d1-80b4-00c04fd430c8",
	"url":  "6ba7b811-9dad-11d1-80b4-00c04fd430c8",
	"oid":  "6ba7b812-9dad-11d1-80b4-00c04fd430c8",
	"x500": "6ba7b814-9dad-11d1-80b4-00c04fd430c8",
}

// uuidV5 hashes a name within a namespace, as RFC 9562 says in section 5.5.
func uuidV5(args []cty.Value) (cty.Value, error) {
	name := args[0].AsString()
	if known, ok := uuidNamespaces[name]; ok {
		name = known
	}
	namespace, ok := parseUUID(name)
	if !ok {
		return cty.NilVal, function.NewArgErrorf(0, "the namespace must be dns, url, oid, x500 or a UUID")
	}
	id := sha1.Sum(append(namespace, args[1].AsString()...))
	id[6] = id[6]&0x0f | 0x50 // the version, 5
	id[8] = id[8]&0x3f | 0x80 // the variant
	return cty.StringVal(fmt.Sprintf("%x-%x-%x-%x-%x", id[:4], id[4:6], id[6:8], id[8:10], id[10:16])), nil
}

// parseUUID takes the hyphenated form, alone, as a URN or in braces, or bare digits.
func parseUUID(text string) ([]byte, bool) {
	const (
		idBytes          = 16
		hyphenatedLength = 36
		urn              = "urn:uuid:"
	)
	switch {
	case len(text) == hyphenatedLength+len("{}"):
		text = text[1 : len(text)-1]
	case len(text) == hyphenatedLength+len(urn) && strings.EqualFold(text[:len(urn)], urn):
		text = text[len(urn):]
	}
	if len(text) == hyphenatedLength && text[8] == '-' && text[13] == '-' && text[18] == '-' && text[23] == '-' {
		text = strings.ReplaceAll(text, "-", "")
	}
	id, err := hex.DecodeString(text)
	return id, err == nil && len(id) == idBytes
}
