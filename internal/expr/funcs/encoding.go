package funcs

import (
	"bytes"
	"compress/gzip"
	"encoding/base64"
	"errors"
	"fmt"
	"io"
	"net/url"
	"unicode/utf8"

	"github.com/zclconf/go-cty/cty"
	"github.com/zclconf/go-cty/cty/function"
	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/ianaindex"
)

func (b Bounds) encodingFuncs() table {
	return table{
		"base64decode":     stringFunc("str", decodeBase64Text),
		"base64encode":     bytesFunc(b.encodeBase64),
		"base64gunzip":     stringFunc("str", b.base64Gunzip),
		"base64gzip":       bytesFunc(b.base64Gzip),
		"textdecodebase64": define(cty.String, b.textDecodeBase64, stringParams("source", "encoding")...),
		"textencodebase64": define(cty.String, b.textEncodeBase64, stringParams("string", "encoding")...),
		"urldecode":        stringFunc("str", url.QueryUnescape),
		"urlencode":        stringFunc("str", b.urlEncode),
	}
}

// An encoder turns the bytes of a string or a file into text.
type encoder func([]byte) (string, error)

// bytesFunc defines a function that encodes the bytes of its one argument.
func bytesFunc(encode encoder) function.Function {
	return stringFunc("str", func(s string) (string, error) { return encode([]byte(s)) })
}

func (b Bounds) encodeBase64(data []byte) (string, error) {
	if err := b.checkBytes(float64(base64.StdEncoding.EncodedLen(len(data)))); err != nil {
		return "", err
	}
	return base64.StdEncoding.EncodeToString(data), nil
}

func decodeBase64(s string) ([]byte, error) {
	data, err := base64.StdEncoding.DecodeString(s)
	if err != nil {
		return nil, function.NewArgError(0, err)
	}
	return data, nil
}

// decodeBase64Text is decodeBase64 for a result that must be text.
func decodeBase64Text(s string) (string, error) {
	data, err := decodeBase64(s)
	if err != nil {
		return "", err
	}
	if !utf8.Valid(data) {
		return "", errors.New("the decoded bytes are not UTF-8 text")
	}
	return string(data), nil
}

func (b Bounds) base64Gzip(data []byte) (string, error) {
	var packed bytes.Buffer
	w := gzip.NewWriter(&packed)
	_, writeErr := w.Write(data)
	flushErr := w.Flush() // Terraform's output has the empty block that a flush leaves
	closeErr := w.Close()
	if err := errors.Join(writeErr, flushErr, closeErr); err != nil {
		return "", err
	}
	return b.encodeBase64(packed.Bytes())
}

func (b Bounds) base64Gunzip(s string) (string, error) {
	packed, err := decodeBase64(s)
	if err != nil {
		return "", err
	}
	// The first pass only counts, so that a refused result is never held.
	if err := b.gunzip(io.Discard, packed); err != nil {
		return "", err
	}
	var text bytes.Buffer
	if err := b.gunzip(&text, packed); err != nil {
		return "", err
	}
	return text.String(), nil
}

func (b Bounds) gunzip(w io.Writer, packed []byte) error {
	r, err := gzip.NewReader(bytes.NewReader(packed))
	if err != nil {
		return fmt.Errorf("the data is not in gzip format: %w", err)
	}
	written, err := io.Copy(w, io.LimitReader(r, int64(b.Bytes)+1))
	if err != nil {
		return fmt.Errorf("the gzip data is damaged: %w", err)
	}
	if written > int64(b.Bytes) {
		return b.errBytes()
	}
	return nil
}

func (b Bounds) urlEncode(text string) (string, error) {
	mayBeTooLong := len(text) > b.Bytes/len("%00")
	if mayBeTooLong {
		if err := b.checkBytes(float64(urlEncodedBytes(text))); err != nil {
			return "", err
		}
	}
	return url.QueryEscape(text), nil
}

// urlEncodedBytes encodes text piece by piece, so that a refused result is never held.
func urlEncodedBytes(text string) int {
	const pieceBytes = 1 << 16
	total := 0
	for start := 0; start < len(text); start += pieceBytes {
		end := min(start+pieceBytes, len(text))
		total += len(url.QueryEscape(text[start:end]))
	}
	return total
}

// charsetArg reads the second argument as the name of a character encoding.
func charsetArg(args []cty.Value) (encoding.Encoding, error) {
	charset, err := ianaindex.IANA.Encoding(args[1].AsString())
	if err != nil || charset == nil {
		return nil, function.NewArgErrorf(1, "the IANA name of a supported encoding, such as UTF-16LE, is required")
	}
	return charset, nil
}

func (b Bounds) textEncodeBase64(args []cty.Value) (cty.Value, error) {
	charset, err := charsetArg(args)
	if err != nil {
		return cty.NilVal, err
	}
	data, err := charset.NewEncoder().Bytes([]byte(args[0].AsString()))
	if err != nil {
		return cty.NilVal, function.NewArgErrorf(0, "the string has characters that %s lacks", args[1].AsString())
	}
	encoded, err := b.encodeBase64(data)
	if err != nil {
		return cty.NilVal, err
	}
	return cty.StringVal(encoded), nil
}

func (b Bounds) textDecodeBase64(args []cty.Value) (cty.Value, error) {
	charset, err := charsetArg(args)
	if err != nil {
		return cty.NilVal, err
	}
	data, err := decodeBase64(args[0].AsString())
	if err != nil {
		return cty.NilVal, err
	}
	text, err := charset.NewDecoder().Bytes(data)
	// A decoder writes the replacement character for what it cannot read.
	if err != nil || bytes.Contains(text, []byte("\uFFFD")) {
		return cty.NilVal, function.NewArgErrorf(0, "the decoded bytes are not %s text", args[1].AsString())
	}
	if err := b.checkBytes(float64(len(text))); err != nil {
		return cty.NilVal, err
	}
	return cty.StringVal(string(text)), nil
}
