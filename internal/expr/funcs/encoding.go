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
		"base64decode":     stringFunc("str", base64Decode),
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

func base64Decode(s string) (string, error) {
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
	_, err := w.Write(data)
	// Terraform's output has the empty block that a flush leaves.
	if err := errors.Join(err, w.Flush(), w.Close()); err != nil {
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
	var text bytes.Buffer
	for _, w := range []io.Writer{io.Discard, &text} {
		r, err := gzip.NewReader(bytes.NewReader(packed))
		if err != nil {
			return "", fmt.Errorf("the data is not in gzip format: %w", err)
		}
		n, err := io.Copy(w, io.LimitReader(r, int64(b.Bytes)+1))
		if err != nil {
			return "", fmt.Errorf("the gzip data is damaged: %w", err)
		}
		if n > int64(b.Bytes) {
			return "", b.errBytes()
		}
	}
	return text.String(), nil
}

func (b Bounds) urlEncode(s string) (string, error) {
	const piece = 1 << 16
	if len(s) > b.Bytes/3 {
		total := 0
		for i := 0; i < len(s); i += piece {
			total += len(url.QueryEscape(s[i:min(i+piece, len(s))]))
		}
		if err := b.checkBytes(float64(total)); err != nil {
			return "", err
		}
	}
	return url.QueryEscape(s), nil
}

func encodingArg(args []cty.Value) (encoding.Encoding, error) {
	e, err := ianaindex.IANA.Encoding(args[1].AsString())
	if err != nil || e == nil {
		return nil, function.NewArgErrorf(1, "the IANA name of a supported encoding, such as UTF-16LE, is required")
	}
	return e, nil
}

func (b Bounds) textEncodeBase64(args []cty.Value) (cty.Value, error) {
	e, err := encodingArg(args)
	if err != nil {
		return cty.NilVal, err
	}
	data, err := e.NewEncoder().Bytes([]byte(args[0].AsString()))
	if err != nil {
		return cty.NilVal, function.NewArgErrorf(0, "the string has characters that %s lacks", args[1].AsString())
	}
	s, err := b.encodeBase64(data)
	return cty.StringVal(s), err
}

func (b Bounds) textDecodeBase64(args []cty.Value) (cty.Value, error) {
	e, err := encodingArg(args)
	if err != nil {
		return cty.NilVal, err
	}
	data, err := decodeBase64(args[0].AsString())
	if err != nil {
		return cty.NilVal, err
	}
	text, err := e.NewDecoder().Bytes(data)
	if err != nil || bytes.Contains(text, []byte("\uFFFD")) {
		return cty.NilVal, function.NewArgErrorf(0, "the decoded bytes are not %s text", args[1].AsString())
	}
	return cty.StringVal(string(text)), b.checkBytes(float64(len(text)))
}
