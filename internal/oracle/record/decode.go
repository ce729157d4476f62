package record

import (
	"bytes"
	"encoding/json"
	"encoding/xml"
	"maps"
	"net/http"
	"net/url"
	"path"
	"reflect"
	"regexp"
	"slices"
	"strings"

	"github.com/fxamacker/cbor/v2"

	"github.com/stackferry/stackferry/internal/oracle"
)

// readingCall matches the calls that change nothing.
var readingCall = regexp.MustCompile(`^(Describe|Get|List|Head|BatchGet|Lookup|Search|Validate|Check)`)

// plumbing matches the parameters that only make a call safe to repeat, describe its form, or upload a file.
var plumbing = regexp.MustCompile(`(?i)^(\w+\.)*((client|idempotency|request|creation|lock)\w*token|callerreference|creatorrequestid|quantity|zipfile)=|^TagSpecification\.ResourceType=`)

// plumbingHeader matches the x-amz- headers that are about the request, not the resource.
var plumbingHeader = regexp.MustCompile(`^(date|target|content-sha256|security-token|user-agent|checksum-.*|sdk-checksum-algorithm|trailer|decoded-content-length|account-id)$`)

// decode reads a request in any of AWS's protocols. It reports false for one that only reads.
func decode(req *http.Request, body []byte) (oracle.Request, bool) {
	var r oracle.Request
	var data any
	switch contentType := req.Header.Get("Content-Type"); {
	case strings.Contains(contentType, "x-www-form-urlencoded"):
		r.Call, data = decodeForm(body)
	case strings.Contains(contentType, "cbor"):
		r.Call = path.Base(req.URL.Path)
		data = decodeCBOR(body)
	case req.Header.Get("X-Amz-Target") != "":
		r.Call = strings.TrimPrefix(path.Ext(req.Header.Get("X-Amz-Target")), ".")
		data = string(body)
	default: // REST has no name for a call
		r.Call = req.Method[:1] + strings.ToLower(req.Method[1:])
		r.Path = segmentsOf(req.URL)
		data = restParameters(req, body)
	}
	r.Parameters = slices.DeleteFunc(oracle.Parameters(data), plumbing.MatchString)
	return r, !readingCall.MatchString(r.Call)
}

// decodeForm nests the dotted names of the query protocol, so that Tag.1.Key and Tag.1.Value meet.
func decodeForm(body []byte) (call string, data map[string]any) {
	form, _ := url.ParseQuery(string(body)) // the SDK wrote it
	call = form.Get("Action")
	form.Del("Action")
	form.Del("Version")
	data = map[string]any{}
	for _, key := range slices.Sorted(maps.Keys(form)) {
		names := strings.Split(key, ".")
		at := data
		for _, name := range names[:len(names)-1] {
			inner, ok := at[name].(map[string]any)
			if !ok {
				inner = map[string]any{}
				at[name] = inner
			}
			at = inner
		}
		at[names[len(names)-1]] = form.Get(key)
	}
	return call, data
}

func decodeCBOR(body []byte) any {
	mode, _ := cbor.DecOptions{DefaultMapType: reflect.TypeFor[map[string]any]()}.DecMode() // the options are fixed
	var data any
	if err := mode.Unmarshal(body, &data); err != nil {
		return map[string]any{"Undecoded": err.Error()}
	}
	return data
}

func segmentsOf(u *url.URL) []string {
	var segments []string
	for escaped := range strings.SplitSeq(strings.Trim(u.EscapedPath(), "/"), "/") {
		segment, _ := url.PathUnescape(escaped) // it was escaped a moment ago
		segments = append(segments, segment)
	}
	return segments
}

// restParameters gathers what a REST call has in its query, its headers and its body.
func restParameters(req *http.Request, body []byte) []any {
	outside := map[string]any{}
	for name, values := range req.URL.Query() {
		outside[name] = values[0]
	}
	delete(outside, "x-id")
	for header, values := range req.Header {
		name, ok := strings.CutPrefix(strings.ToLower(header), "x-amz-")
		if ok && !plumbingHeader.MatchString(name) {
			outside[name] = values[0]
		}
	}
	if json.Valid(body) {
		return []any{outside, string(body)}
	}
	var root element
	if xml.NewDecoder(bytes.NewReader(body)).Decode(&root) == nil {
		return []any{outside, root.data()}
	}
	return []any{outside, map[string]any{"Body": string(body)}}
}

// element is any XML element.
type element struct {
	XMLName  xml.Name
	Text     string    `xml:",chardata"`
	Children []element `xml:",any"`
}

func (e element) data() any {
	if e.Children == nil {
		return e.Text
	}
	entries := map[string]any{}
	for _, child := range e.Children {
		name := child.XMLName.Local
		if earlier, ok := entries[name]; ok {
			entries[name] = []any{earlier, child.data()}
		} else {
			entries[name] = child.data()
		}
	}
	return entries
}
