package record

import (
	"bytes"
	"io"
	"net/http"
	"net/http/httputil"
	"net/url"
	"regexp"
	"strings"
	"sync"

	"github.com/stackferry/stackferry/internal/oracle"
)

// subjectKey is the access key of the provider configuration that only subjects use.
// It tells their requests from those of the resources that support them.
const subjectKey = "subject"

// variantAgent finds a variant's token in the User-Agent, where its provider_meta puts it.
var variantAgent = regexp.MustCompile(`variant-(\w+)/1`)

// recorder passes every request on to the emulator, and keeps the subjects' by variant.
type recorder struct {
	emulator *url.URL

	mu       sync.Mutex
	requests map[string][]oracle.Request
}

func (r *recorder) ServeHTTP(w http.ResponseWriter, req *http.Request) {
	// The recorder is also the provider's proxy, so that no request can leave the machine.
	if req.Method == http.MethodConnect {
		http.Error(w, "only the emulator can be reached", http.StatusForbidden)
		return
	}
	body, err := io.ReadAll(req.Body)
	if err != nil {
		http.Error(w, err.Error(), http.StatusBadRequest)
		return
	}
	req.Body = io.NopCloser(bytes.NewReader(body))
	proxy := httputil.ReverseProxy{
		Rewrite:      func(out *httputil.ProxyRequest) { out.SetURL(r.emulator) },
		ErrorHandler: func(w http.ResponseWriter, _ *http.Request, _ error) { w.WriteHeader(http.StatusBadRequest) },
		ModifyResponse: func(answer *http.Response) error {
			// "Not implemented" is a 500, which the provider would retry for minutes.
			if answer.StatusCode >= http.StatusInternalServerError {
				answer.StatusCode = http.StatusBadRequest
			}
			r.keep(req, body, answer.StatusCode)
			return nil
		},
	}
	proxy.ServeHTTP(w, req)
}

func (r *recorder) keep(req *http.Request, body []byte, status int) {
	agent := variantAgent.FindStringSubmatch(req.UserAgent())
	if agent == nil || !strings.Contains(req.Header.Get("Authorization"), "Credential="+subjectKey+"/") {
		return
	}
	request, changes := decode(req, body)
	if !changes {
		return
	}
	if status >= http.StatusBadRequest {
		request.Status = status
	}
	r.mu.Lock()
	defer r.mu.Unlock()
	kept := r.requests[agent[1]]
	// A refused call is tried again and again, and once says it all.
	if last := len(kept) - 1; last >= 0 && kept[last].Call == request.Call && kept[last].Status != 0 {
		kept = kept[:last]
	}
	r.requests[agent[1]] = append(kept, request)
}
